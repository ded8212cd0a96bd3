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

CODE    := $(sort $(shell find srcs tests -name '*.cpp'))
HEADERS := $(sort $(shell find includes tests -name '*.hpp'))
PYTHON  := $(wildcard assets/scripts/*.py tests/bench/*.py tools/*.py) tests/web/browser.py

# Most of compiling is parsing the same headers and instantiating the same templates, so files are compiled together in
# generated units, build/units/NAME.cpp. Each takes the files whose paths start with its words, and under 30 seconds.
# Code that only waits for the user or the disk is optimised for size, which compiles in two thirds of the time.
values    := srcs/core/ srcs/show/ srcs/gl/
frame     := $(addprefix srcs/player/,provider frame/ post/ temporal/ walk/)
hall      := $(addprefix srcs/player/,hall/ lighting/ sound/)
works     := srcs/player/works/
rewriter  := $(addprefix srcs/studio/glsl/,parse/ rewrite/ variants assembly driver_log finished_shader hooks)
dialects  := $(addprefix srcs/studio/glsl/,dialects/ adapt/ read_exhibit)
geometry  := $(addprefix srcs/studio/,layout/ export/ import/models/)
pictures  := $(addprefix srcs/studio/,media/ photo/ text/)
documents := $(wildcard srcs/studio/import/*.cpp) srcs/studio/files/
outputs   := $(addprefix srcs/studio/,curate/ film/ site/ trial/)
parser    := srcs/app/desktop/commands/command_line
commands  := $(filter-out $(parser)%,$(wildcard srcs/app/desktop/commands/*.cpp))
window    := srcs/app/desktop/window/
panels    := $(addprefix srcs/app/desktop/,ui/ curating/ loading/)
main      := srcs/app/desktop/main
web       := srcs/app/web/
PLAYER    := values frame hall works
FAST      := $(PLAYER) rewriter dialects geometry pictures
SMALL     := commands window panels documents outputs parser main

test-support := $(filter-out %/drop.cpp,$(wildcard tests/support/*.cpp))
# Xlib's macros, such as None and Status, would break the other files of a unit.
test-xlib    := tests/support/drop
test-main    := tests/main/
test-unit    := tests/unit/
test-frame   := tests/gpu/frame/ tests/gpu/photo/ tests/gpu/canvas/
test-works   := tests/gpu/works/ tests/gpu/drivers/
test-program := tests/gpu/commands/ tests/window/
test-player  := tests/player_alone/
textbook     := tests/bench/
fuzzer       := tests/fuzz/
faulty       := tests/faulty_driver/
TEST_UNITS   := test-unit test-frame test-works test-program test-support test-xlib test-main
UNITS        := $(FAST) $(SMALL) $(TEST_UNITS) test-player textbook fuzzer faulty

filesOf       = $(filter $(addsuffix %,$($(1))),$(CODE))
objectsOf     = $(1:%=$(BUILD)/units/%.o)
UNCLAIMED    := $(filter-out $(foreach unit,$(UNITS) web,$(call filesOf,$(unit))),$(CODE))
$(if $(UNCLAIMED),$(error No unit of the Makefile takes $(UNCLAIMED)))

# The linker keeps the first copy of a template that it meets, so the fast units come first.
OBJECTS      := $(call objectsOf,$(FAST) $(SMALL)) $(BUILD)/glad/loader.o $(BUILD)/run.o
TEST_OBJECTS := $(call objectsOf,$(TEST_UNITS))
LOADER       := $(BUILD)/glad/loader.c

include web/web.mk

.PHONY: all run test sanitize soak versions lint bench fuzz assets pictures references install uninstall deb bundle \
        deps test-deps denoiser prerequisites libraries test-libraries objects standalone style tidy always clean fclean re
.DELETE_ON_ERROR:

.DEFAULT_GOAL := all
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
	@$(MAKE) $(PARALLEL) all $(BUILD)/run-tests $(BUILD)/player-alone
	@$(TOOL) exec python3 -B -m unittest discover --quiet -s tests/tools -p '*_test.py'
	@$(TESTS) python3 -B tools/run_tests.py $(BUILD)/run-tests $(BUILD)/player-alone
	@if [ -d $(DEPS)/web ]; then $(MAKE) --no-print-directory test-web; else \
	    echo "The tests in a browser were skipped. They run once \`make web\` has fetched its toolchain."; fi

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

# Checks that each file compiles by itself: outside its unit, and without the precompiled header.
standalone: test-deps
	@$(MAKE) $(PARALLEL) --keep-going $(patsubst %.cpp,$(BUILD)/%.standalone,$(filter-out $(web)%,$(CODE)))

lint: test-deps web-deps
	@.ci/install $(LINT_PACKAGES)
	@$(MAKE) $(PARALLEL) --keep-going style tidy lint-web

# The system's numpy serves only the system's Python, which need not be the first on the PATH.
bench: test-deps
	@.ci/install python3-numpy
	@$(MAKE) $(PARALLEL) all $(BUILD)/textbook
	$(TOOL) exec /usr/bin/python3 -B tests/bench/motion.py ./$(NAME) $(BUILD)/textbook
	$(TOOL) exec python3 tests/bench/bench.py ./$(NAME) $(BUILD)/textbook
	$(TOOL) exec python3 tests/bench/growth.py ./$(NAME)
	$(TOOL) exec xvfb-run -a -s "-screen 0 1280x720x24" python3 tests/bench/window.py ./$(NAME)
	$(TOOL) exec xvfb-run -a -s "-screen 0 1280x720x24" python3 tests/bench/cold_start.py ./$(NAME)
	@.ci/install chromium chromium-driver
	@$(MAKE) --no-print-directory web
	$(TOOL) exec python3 -B tests/bench/web_gallery.py ./$(NAME)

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
	$(TESTS) RENEW_REFERENCES=1 $(BUILD)/run-tests --gtest_filter='Reference.*:*ReferenceImage'

install: all
	packaging/install.sh "$(DESTDIR)$(PREFIX)" $(PROGRAM)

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
	rm -f $(NAME) web/player.js $(WEB_PLAYER) $(DEPS)/shaderpixel $(NAME)_*.deb $(NAME)-*.tar.gz

re: fclean
	@$(MAKE) --no-print-directory all

$(NAME): $(PROGRAM)
	@$(TOOL) place $< $@
	@# A web player from older sources would misread this program's sites.
	@[ ! -f $(WEB_PLAYER) ] || [ -z "$$(find $(WEB_SOURCES) -type f -newer $(WEB_PLAYER))" ] || rm $(WEB_PLAYER)

$(PROGRAM): $(OBJECTS) $(BUILD)/run.libs
	@echo "link $(NAME)"
	@$(CXX) $(LDFLAGS) $(OBJECTS) $(LIBS) -o $@

$(BUILD)/run-tests: $(filter-out %/main.o,$(OBJECTS)) $(TEST_OBJECTS) $(BUILD)/run.libs $(BUILD)/test.libs \
                    $(BUILD)/faulty-driver.so
	@echo "link $@"
	@$(CXX) $(LDFLAGS) $(filter %.o,$^) $(LIBS) @$(BUILD)/test.libs -o $@

$(BUILD)/faulty-driver.so: tests/faulty_driver/faulty_driver.cpp
	@mkdir -p $(@D)
	@$(CXX) -std=c++20 -Wall -Wextra $(WERROR) -shared -fPIC $< -ldl -o $@

# It links nothing of the studio, and no library of the studio's.
$(BUILD)/player-alone: $(call objectsOf,$(PLAYER) test-player test-main) $(BUILD)/glad/loader.o $(BUILD)/player.libs
	@echo "link $@"
	@$(CXX) $(LDFLAGS) $(filter %.o,$^) @$(BUILD)/player.libs @$(BUILD)/test.libs -pthread -o $@

$(BUILD)/fuzz: tests/fuzz/shader_fuzz.cpp $(filter-out %/main.o,$(OBJECTS))
	$(CXX) $(FLAGS) $(CXXFLAGS) -fsanitize=fuzzer $^ $(LIBS) -o $@

$(BUILD)/textbook: tests/bench/textbook.cpp | $(LOADER)
	$(CXX) $(FLAGS) -O2 $< $(LIBS) -lOpenGL -o $@

# A unit is written only when its list of files changes.
$(UNITS:%=$(BUILD)/units/%.cpp): $(BUILD)/units/%.cpp: always
	@mkdir -p $(@D)
	@printf '#include "%s"\n' $(call filesOf,$*) >$@.new
	@cmp -s $@.new $@ && rm $@.new || mv $@.new $@

# Each style of compiling has its flags, and a precompiled header of its own.
TEST_FLAGS  := -Itests @$(BUILD)/test.cflags
fastFlags    = $(CXXFLAGS)
smallFlags   = $(CXXFLAGS:-O2=-Os)
testFlags    = $(CXXFLAGS) -O0 $(TEST_FLAGS)
# CLI11 runs once, for a millisecond. clang takes no header that was precompiled at another level.
parserFlags := -O0
parserPrelude := includes/core/prelude.hpp
testHeaders := gmock/gmock.h
styleOf      = $(if $(filter $(1),$(FAST)),fast,$(if $(filter $(1),$(SMALL)),small,test))
# gcc collects its garbage less often with this heap, in kB, which saves a tenth of its time.
COMPILE      = $(CXX) $(FLAGS) -iquote . --param ggc-min-heapsize=800000 -Wno-unused-command-line-argument -MMD -MP

$(BUILD)/units/test.hpp.gch: $(BUILD)/test.cflags
$(patsubst %,$(BUILD)/units/%.hpp.gch,fast small test): $(BUILD)/units/%.hpp.gch: includes/core/prelude.hpp $(BUILD)/run.cflags | $(LOADER)
	@mkdir -p $(@D)
	@printf '#include "%s"\n' core/prelude.hpp $($*Headers) >$(basename $@)
	@$(COMPILE) $($*Flags) -c -x c++-header $(basename $@) -o $@

.SECONDEXPANSION:
$(call objectsOf,$(UNITS)): $(BUILD)/units/%.o: $(BUILD)/units/%.cpp $(BUILD)/units/$$(call styleOf,$$*).hpp.gch
	@echo "compile $*"
	@$(COMPILE) $($(call styleOf,$*)Flags) $($*Flags) \
	    -include $(or $($*Prelude),$(BUILD)/units/$(call styleOf,$*).hpp) -c $< -o $@

$(BUILD)/%.standalone: %.cpp $(HEADERS) | $(LOADER) libraries test-libraries
	@mkdir -p $(@D)
	@echo "compile $<"
	@$(CXX) $(FLAGS) $(TEST_FLAGS) -fsyntax-only $<
	@touch $@

# The implementations of header-only libraries, where no package has compiled them.
$(BUILD)/run.o: $(BUILD)/run.cpp
	@$(CXX) -std=c++20 -O2 -w @$(BUILD)/run.cflags -c $< -o $@

$(BUILD)/glad/loader.o: $(LOADER)
	@$(CC) -O1 -I$(BUILD)/glad/include -c $< -o $@

$(LOADER): | libraries
	@$(TOOL) glad $(@D)

# These files are written only when their text changes, so nothing is linked again without cause.
$(BUILD)/run.cflags $(BUILD)/run.libs $(BUILD)/run.cpp: libraries ;
$(BUILD)/test.cflags $(BUILD)/test.libs $(BUILD)/player.libs: test-libraries ;

libraries:
	@$(TOOL) flags run $(BUILD)

test-libraries:
	@$(TOOL) flags test $(BUILD)
	@$(TOOL) flags player $(BUILD)

style:
	.ci/layers
	@$(CLANG_FORMAT) --dry-run --Werror $(CODE) $(HEADERS)
	flake8 --max-line-length 120 $(PYTHON) tests/tools tests/web
	mypy --strict --ignore-missing-imports --cache-dir $(BUILD)/mypy $(PYTHON)

tidy: $(UNITS:%=$(BUILD)/units/%.tidy)

$(BUILD)/units/%.tidy: $$(call filesOf,$$*) $(HEADERS) .clang-tidy | $(LOADER) libraries test-libraries
	@mkdir -p $(@D)
	@echo "tidy $*"
	@python3 -B tools/tidy.py $(CLANG_TIDY) $(@:.tidy=.joined.cpp) $(call filesOf,$*) -- $(FLAGS) -Werror $(TEST_FLAGS)
	@touch $@

-include $(UNITS:%=$(BUILD)/units/%.d)
