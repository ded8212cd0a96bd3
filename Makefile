# `make run` and `make test` fetch what they need and build. Plain `make` only builds ./shaderpixel.
# tools/needs.py lists the libraries. It must work with macOS's make 3.81.

NAME  := shaderpixel
BUILD := build

# Debian packages for the maintainers' targets, which install them with root. mypy reads the types of numpy.
LINT_PACKAGES  := clang-format-19 clang-tidy-19 flake8 mypy python3-numpy
ASSET_PACKAGES := blender python3-numpy
CLANG_PACKAGES := clang-19 libclang-rt-19-dev

PREFIX       ?= /usr/local
DEPS         ?= .deps
CLANG_FORMAT ?= clang-format-19
CLANG_TIDY   ?= clang-tidy-19
FUZZ_SECONDS ?= 600
CXXFLAGS     ?= -O2
# CI sets it to -Werror. A newer compiler's new warning must not stop a user's build.
WERROR       ?=
SANITIZERS   := -D_GLIBCXX_ASSERTIONS -fsanitize=address,undefined -fno-sanitize-recover=all
PARALLEL     := --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell getconf _NPROCESSORS_ONLN))
export CXX DEPS

TOOL    := python3 -B tools/deps.py
PROGRAM := $(BUILD)/shaderpixel
TESTS   := $(TOOL) exec env SHADERPIXEL="$$PWD/$(PROGRAM)"
# gcc 13 and later take a cached object for a temporary, when it is looked up by a temporary name.
FLAGS   := -std=c++20 -Wall -Wextra $(WERROR) -Wno-unknown-warning-option -Wno-dangling-reference \
           -DGLM_ENABLE_EXPERIMENTAL -Iincludes -isystem $(BUILD)/glad/include @$(BUILD)/run.cflags
LIBS    := @$(BUILD)/run.libs -pthread -ldl

SOURCES      := $(sort $(shell find srcs -name '*.cpp'))
TEST_SOURCES := $(sort $(shell find tests/unit tests/gpu tests/window tests/support -name '*.cpp'))
CODE         := $(SOURCES) $(sort $(shell find tests -name '*.cpp'))
HEADERS      := $(sort $(shell find includes tests -name '*.hpp'))
PYTHON       := $(wildcard assets/scripts/*.py tests/bench/*.py tools/*.py)
OBJECTS      := $(SOURCES:%.cpp=$(BUILD)/%.o) $(BUILD)/glad/loader.o $(BUILD)/run.o
TEST_OBJECTS := $(TEST_SOURCES:%.cpp=$(BUILD)/%.o)
RELEASE      := $(BUILD)/release
LOADER       := $(BUILD)/glad/loader.c

.PHONY: all run test sanitize soak versions lint bench fuzz assets pictures references install uninstall deb bundle \
        deps test-deps denoiser prerequisites libraries test-libraries objects style tidy clean fclean re
.DELETE_ON_ERROR:

all: $(NAME)

deps: prerequisites
	@$(TOOL) fetch run

test-deps: prerequisites
	@$(TOOL) fetch test

denoiser: deps
	@$(TOOL) fetch denoiser
	@$(MAKE) $(PARALLEL) all

prerequisites:
	@command -v $(firstword $(CXX)) >/dev/null && command -v python3 >/dev/null || .ci/install g++ python3

run: deps
	@$(MAKE) $(PARALLEL) all
	@if [ -n "$$DISPLAY$$WAYLAND_DISPLAY" ] || [ "$$(uname)" = Darwin ]; then ./$(NAME); else \
	    echo "There is no display for a window, so here is a picture of the gallery instead."; \
	    ./$(NAME) render -o gallery.png && echo "It is in $$PWD/gallery.png"; fi

test: test-deps
	@$(MAKE) $(PARALLEL) all $(BUILD)/run-tests
	@$(TOOL) exec python3 -B -m unittest discover --quiet -s tests/tools -p '*_test.py'
	@$(TESTS) python3 -B tools/run_tests.py $(BUILD)/run-tests

# Leaks are left to `soak`: the driver is unloaded with its caches still held, and they would all be reported.
sanitize: test-deps
	@.ci/install $(CLANG_PACKAGES)
	@$(MAKE) $(PARALLEL) BUILD=build-sanitize CXX=clang++-19 build-sanitize/shaderpixel build-sanitize/run-tests \
	    CXXFLAGS="-O1 $(SANITIZERS)" LDFLAGS="$(SANITIZERS)"
	$(TESTS) SHADERPIXEL="$$PWD/build-sanitize/shaderpixel" ASAN_OPTIONS=detect_leaks=0:exitcode=99 \
	    UBSAN_OPTIONS=exitcode=99 timeout -s KILL 3600 build-sanitize/run-tests

soak: test-deps
	@$(MAKE) $(PARALLEL) all $(BUILD)/run-tests
	$(TESTS) SOAK_SECONDS=1200 $(BUILD)/run-tests --gtest_filter='Soak.*'

versions:
	@tools/versions.sh $(SETS)

objects: test-deps
	@$(MAKE) $(PARALLEL) $(OBJECTS) $(TEST_OBJECTS)

lint: test-deps
	@.ci/install $(LINT_PACKAGES)
	@$(MAKE) $(PARALLEL) --keep-going style tidy

bench: test-deps
	@$(MAKE) $(PARALLEL) all $(BUILD)/textbook $(RELEASE)/$(NAME)
	$(TOOL) exec python3 tests/bench/bench.py ./$(NAME) $(BUILD)/textbook
	$(TOOL) exec python3 tests/bench/growth.py ./$(NAME)
	$(TOOL) exec xvfb-run -a -s "-screen 0 1280x720x24" python3 tests/bench/window.py ./$(NAME)
	$(TOOL) exec xvfb-run -a -s "-screen 0 1280x720x24" python3 tests/bench/cold_start.py ./$(NAME) $(RELEASE)/$(NAME)

fuzz: deps
	@.ci/install $(CLANG_PACKAGES)
	@$(MAKE) $(PARALLEL) BUILD=build-fuzz CXX=clang++-19 build-fuzz/fuzz \
	    CXXFLAGS="-O1 -g -fsanitize=fuzzer-no-link $(SANITIZERS)"
	@mkdir -p build-fuzz/corpus
	$(TOOL) exec build-fuzz/fuzz -max_total_time=$(FUZZ_SECONDS) -max_len=2000 -timeout=60 -rss_limit_mb=4096 \
	    -artifact_prefix=build-fuzz/ build-fuzz/corpus tests/inputs tests/cases shaders/exhibits

assets:
	@.ci/install $(ASSET_PACKAGES)
	blender -b --factory-startup --python-exit-code 1 -P assets/scripts/make_hall.py

pictures: all
	docs/pictures/make.sh

references: test-deps
	@$(MAKE) $(PARALLEL) all $(BUILD)/run-tests
	rm -f tests/references/*.png
	$(TESTS) RENEW_REFERENCES=1 $(BUILD)/run-tests --gtest_filter='Reference.*'

install: all
	packaging/install.sh "$(DESTDIR)$(PREFIX)" ./$(NAME)

uninstall:
	packaging/install.sh "$(DESTDIR)$(PREFIX)"

deb: deps
	@.ci/install dpkg-dev
	rm -rf $(BUILD)/deb
	@$(MAKE) $(PARALLEL) install PREFIX=/usr DESTDIR=$(BUILD)/deb/debian/$(NAME)
	packaging/deb.sh $(BUILD)/deb

bundle: deps
	@.ci/install fontconfig fonts-dejavu-core
	@$(MAKE) $(PARALLEL) all
	rm -rf $(BUILD)/bundle
	packaging/bundle.sh "$(abspath $(BUILD))/bundle/$(NAME)" "$$PWD/$(NAME)"
	@archive=$(NAME)-$$(./$(NAME) --version | cut -d ' ' -f 2)-linux-$$(uname -m).tar.gz && \
	    tar -czf $(BUILD)/bundle/$$archive -C $(BUILD)/bundle --owner=0 --group=0 $(NAME) && mv $(BUILD)/bundle/$$archive . && \
	    echo "Made $$archive. It needs $$(getconf GNU_LIBC_VERSION) or later, and a graphics driver."

clean:
	rm -rf $(BUILD) build-*

# What was fetched stays, so that `make re` needs no network.
fclean: clean
	rm -f $(NAME) $(DEPS)/shaderpixel $(NAME)_*.deb $(NAME)-*.tar.gz

re: fclean
	@$(MAKE) --no-print-directory all

$(NAME): $(PROGRAM)
	@$(TOOL) place $< $@

$(PROGRAM): $(OBJECTS) $(BUILD)/run.libs
	@echo "link $(NAME)"
	@$(CXX) $(LDFLAGS) $(OBJECTS) $(LIBS) -o $@

$(BUILD)/run-tests: $(TEST_OBJECTS) $(filter-out %/app/main.o,$(OBJECTS)) $(BUILD)/run.libs $(BUILD)/test.libs
	@echo "link $@"
	@$(CXX) $(LDFLAGS) $(filter %.o,$^) $(LIBS) @$(BUILD)/test.libs -o $@

$(BUILD)/fuzz: tests/fuzz/shader_fuzz.cpp $(filter $(BUILD)/srcs/base/% $(BUILD)/srcs/glsl/%,$(OBJECTS))
	$(CXX) $(FLAGS) $(CXXFLAGS) -fsanitize=fuzzer $^ $(LIBS) -o $@

# The first release, against which `bench` times the cold start.
$(RELEASE)/$(NAME):
	mkdir -p $(RELEASE)
	git archive 7b292bb | tar -x -C $(RELEASE)
	$(MAKE) -C $(RELEASE) all

$(BUILD)/textbook: tests/bench/textbook.cpp | $(LOADER)
	$(CXX) $(FLAGS) -O2 $< $(LIBS) -lOpenGL -o $@

$(BUILD)/tests/%.o $(BUILD)/tests/%.tidy: TEST_FLAGS = -Itests @$(BUILD)/test.cflags
$(BUILD)/tests/%.o: CXXFLAGS += -O0
$(TEST_OBJECTS): $(BUILD)/test.cflags

$(BUILD)/%.o: %.cpp $(BUILD)/run.cflags | $(LOADER)
	@mkdir -p $(@D)
	@echo "compile $<"
	@$(CXX) $(FLAGS) $(TEST_FLAGS) $(CXXFLAGS) -MMD -MP -c $< -o $@

# The implementations of header-only libraries, where no package has compiled them.
$(BUILD)/run.o: $(BUILD)/run.cpp
	@$(CXX) -std=c++20 -O2 -w @$(BUILD)/run.cflags -c $< -o $@

$(BUILD)/glad/loader.o: $(LOADER)
	@$(CC) -O1 -I$(BUILD)/glad/include -c $< -o $@

$(LOADER): | libraries
	@$(TOOL) glad $(@D)

# These files are written only when their text changes, so nothing is linked again without cause.
$(BUILD)/run.cflags $(BUILD)/run.libs $(BUILD)/run.cpp: libraries ;
$(BUILD)/test.cflags $(BUILD)/test.libs: test-libraries ;

libraries:
	@$(TOOL) flags run $(BUILD)

test-libraries:
	@$(TOOL) flags test $(BUILD)

style:
	.ci/layers
	@$(CLANG_FORMAT) --dry-run --Werror $(CODE) $(HEADERS)
	flake8 --max-line-length 120 $(PYTHON) tests/tools
	mypy --strict --ignore-missing-imports --cache-dir $(BUILD)/mypy $(PYTHON)

tidy: $(CODE:%.cpp=$(BUILD)/%.tidy)

# clang-tidy does not read an @FILE, so xargs does.
$(BUILD)/%.tidy: %.cpp $(HEADERS) .clang-tidy | $(LOADER) libraries test-libraries
	@mkdir -p $(@D)
	@echo "tidy $<"
	@cat $(BUILD)/run.cflags $(BUILD)/test.cflags | \
	    xargs $(CLANG_TIDY) --quiet $< -- $(filter-out @%,$(FLAGS) $(TEST_FLAGS)) -fno-caret-diagnostics
	@touch $@

-include $(OBJECTS:.o=.d) $(TEST_OBJECTS:.o=.d)
