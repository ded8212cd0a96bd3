# `make run` and `make test` install what they need and build. Plain `make` only builds ./shaderpixel.

NAME  := shaderpixel
BUILD := build

# Debian packages. Each library stands as pkg-config-name:package. mypy reads the types of numpy.
LIBRARIES := sdl2:libsdl2-dev glm:libglm-dev assimp:libassimp-dev stb:libstb-dev imgui:libimgui-dev \
             tomlplusplus:libtomlplusplus-dev nlohmann_json:nlohmann-json3-dev CLI11:libcli11-dev fmt:libfmt-dev \
             fontconfig:libfontconfig-dev pangocairo:libpango1.0-dev libexif:libexif-dev kissfft-float:libkissfft-dev
MODULES        := $(foreach library,$(LIBRARIES),$(firstword $(subst :, ,$(library))))
RUN_PACKAGES   := g++ pkgconf python3-glad libgl1-mesa-dri libegl1 fonts-inter \
                  $(foreach library,$(LIBRARIES),$(lastword $(subst :, ,$(library))))
TEST_PACKAGES  := $(RUN_PACKAGES) libgtest-dev libgmock-dev xvfb xauth xdotool x11-apps libx11-dev xclip parallel ffmpeg glslang-tools \
                  x11-xkb-utils fonts-dejavu-core
LINT_PACKAGES  := $(TEST_PACKAGES) clang-format-19 clang-tidy-19 flake8 mypy python3-numpy
ASSET_PACKAGES := blender python3-numpy
FUZZ_PACKAGES  := $(RUN_PACKAGES) clang-19 libclang-rt-19-dev

PREFIX       ?= /usr/local
GLAD         ?= glad
CLANG_FORMAT ?= clang-format-19
CLANG_TIDY   ?= clang-tidy-19
FUZZ_SECONDS ?= 600
CXXFLAGS     ?= -O2
# CI sets it to -Werror. A newer compiler's new warning must not stop a user's build.
WERROR       ?=
SANITIZERS   := -D_GLIBCXX_ASSERTIONS -fsanitize=address,undefined -fno-sanitize-recover=all
PARALLEL     := --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell getconf _NPROCESSORS_ONLN))

FOREIGN := $(patsubst -I%,-isystem %,$(shell pkg-config --cflags $(MODULES) 2>/dev/null))
FLAGS   := -std=c++20 -Wall -Wextra $(WERROR) -DGLM_ENABLE_EXPERIMENTAL -Iincludes -isystem $(BUILD)/glad/include $(FOREIGN)
LIBS    := $(shell pkg-config --libs $(MODULES) 2>/dev/null) -ldl

SOURCES      := $(sort $(shell find srcs -name '*.cpp'))
TEST_SOURCES := $(sort $(shell find tests/unit tests/gpu tests/window tests/support -name '*.cpp'))
CODE         := $(SOURCES) $(sort $(shell find tests -name '*.cpp'))
HEADERS      := $(sort $(shell find includes tests -name '*.hpp'))
PYTHON       := $(wildcard assets/scripts/*.py tests/bench/*.py)
OBJECTS      := $(SOURCES:%.cpp=$(BUILD)/%.o) $(BUILD)/glad/gl.o
TEST_OBJECTS := $(TEST_SOURCES:%.cpp=$(BUILD)/%.o)
RELEASE      := $(BUILD)/release
LOADER       := $(BUILD)/glad/src/gl.c

.PHONY: all run test sanitize soak lint bench fuzz assets pictures references install uninstall deb deps test-deps libraries style tidy clean fclean re
.DELETE_ON_ERROR:

all: $(NAME)

deps:
	@.ci/install $(RUN_PACKAGES)

test-deps:
	@.ci/install $(TEST_PACKAGES)

run: deps
	@$(MAKE) $(PARALLEL) all
	@if [ -n "$$DISPLAY$$WAYLAND_DISPLAY" ] || [ "$$(uname)" = Darwin ]; then ./$(NAME); else \
	    echo "There is no display for a window, so here is a picture of the gallery instead."; \
	    ./$(NAME) render -o gallery.png && echo "It is in $$PWD/gallery.png"; fi

test: test-deps
	@$(MAKE) $(PARALLEL) all $(BUILD)/run-tests
	timeout -s KILL 1200 $(BUILD)/run-tests

# Leaks are left to `soak`: the driver is unloaded with its caches still held, and they would all be reported.
sanitize:
	@.ci/install $(TEST_PACKAGES) $(FUZZ_PACKAGES)
	@$(MAKE) $(PARALLEL) BUILD=build-sanitize NAME=build-sanitize/$(NAME) CXX=clang++-19 all build-sanitize/run-tests \
	    CXXFLAGS="-O1 $(SANITIZERS)" LDFLAGS="$(SANITIZERS)"
	SHADERPIXEL=$$PWD/build-sanitize/$(NAME) ASAN_OPTIONS=detect_leaks=0:exitcode=99 UBSAN_OPTIONS=exitcode=99 \
	    timeout -s KILL 3600 build-sanitize/run-tests

soak: test-deps
	@$(MAKE) $(PARALLEL) all $(BUILD)/run-tests
	SOAK_SECONDS=1200 $(BUILD)/run-tests --gtest_filter='Soak.*'

lint:
	@.ci/install $(LINT_PACKAGES)
	@$(MAKE) $(PARALLEL) --keep-going style tidy

bench: test-deps
	@$(MAKE) $(PARALLEL) all $(BUILD)/textbook $(RELEASE)/$(NAME)
	python3 tests/bench/bench.py ./$(NAME) $(BUILD)/textbook
	python3 tests/bench/growth.py ./$(NAME)
	xvfb-run -a -s "-screen 0 1280x720x24" python3 tests/bench/window.py ./$(NAME)
	xvfb-run -a -s "-screen 0 1280x720x24" python3 tests/bench/cold_start.py ./$(NAME) $(RELEASE)/$(NAME)

fuzz:
	@.ci/install $(FUZZ_PACKAGES)
	@$(MAKE) $(PARALLEL) BUILD=build-fuzz CXX=clang++-19 build-fuzz/fuzz \
	    CXXFLAGS="-O1 -g -fsanitize=fuzzer-no-link $(SANITIZERS)"
	@mkdir -p build-fuzz/corpus
	build-fuzz/fuzz -max_total_time=$(FUZZ_SECONDS) -max_len=2000 -timeout=60 -rss_limit_mb=4096 \
	    -artifact_prefix=build-fuzz/ build-fuzz/corpus tests/inputs shaders/exhibits

assets:
	@.ci/install $(ASSET_PACKAGES)
	blender -b --factory-startup --python-exit-code 1 -P assets/scripts/make_hall.py

pictures: all
	docs/pictures/make.sh

references: test-deps
	@$(MAKE) $(PARALLEL) all $(BUILD)/run-tests
	rm -f tests/references/*.png
	RENEW_REFERENCES=1 $(BUILD)/run-tests --gtest_filter='Reference.*'

SHARE      = $(DESTDIR)$(PREFIX)/share
PROGRAM    = $(DESTDIR)$(PREFIX)/bin/$(NAME)
MANUAL     = $(SHARE)/man/man6/$(NAME).6.gz
LAUNCHER   = $(SHARE)/applications/$(NAME).desktop
ICON       = $(SHARE)/icons/hicolor/scalable/apps/$(NAME).svg
COMPLETION = $(SHARE)/bash-completion/completions/$(NAME)

install: all uninstall
	install -D -m 755 $(NAME) "$(PROGRAM)"
	@for file in assets/gallery.toml assets/hall/* $$(find shaders -type f); do \
	    install -D -m 644 $$file "$(SHARE)/$(NAME)/$$file" || exit; done
	@for file in README.md docs/*.md docs/pictures/*.jpg docs/pictures/*.webp; do \
	    install -D -m 644 $$file "$(SHARE)/doc/$(NAME)/$$file" || exit; done
	packaging/manual.sh ./$(NAME) >$(BUILD)/$(NAME).6 && gzip -9nf $(BUILD)/$(NAME).6
	install -D -m 644 $(BUILD)/$(NAME).6.gz "$(MANUAL)"
	install -D -m 644 packaging/$(NAME).desktop "$(LAUNCHER)"
	install -D -m 644 packaging/$(NAME).svg "$(ICON)"
	install -D -m 644 packaging/completion.bash "$(COMPLETION)"

uninstall:
	rm -rf "$(PROGRAM)" "$(SHARE)/$(NAME)" "$(SHARE)/doc/$(NAME)" "$(MANUAL)" "$(LAUNCHER)" "$(ICON)" "$(COMPLETION)"

deb:
	@.ci/install $(RUN_PACKAGES) dpkg-dev
	rm -rf $(BUILD)/deb
	@$(MAKE) $(PARALLEL) install PREFIX=/usr DESTDIR=$(BUILD)/deb/debian/$(NAME)
	packaging/deb.sh $(BUILD)/deb

clean:
	rm -rf $(BUILD) build-*

fclean: clean
	rm -f $(NAME) $(NAME)_*.deb

re: fclean
	@$(MAKE) --no-print-directory all

$(NAME): $(OBJECTS)
	@echo "link $@"
	@$(CXX) $(LDFLAGS) $^ $(LIBS) -o $@

$(BUILD)/run-tests: $(TEST_OBJECTS) $(filter-out %/app/main.o,$(OBJECTS))
	@echo "link $@"
	@$(CXX) $(LDFLAGS) $^ $(LIBS) $(shell pkg-config --libs gmock x11) -o $@

$(BUILD)/fuzz: tests/fuzz/shader_fuzz.cpp $(filter $(BUILD)/srcs/base/% $(BUILD)/srcs/glsl/%,$(OBJECTS))
	$(CXX) $(FLAGS) $(CXXFLAGS) -fsanitize=fuzzer $^ $(LIBS) -o $@

# The first release, against which `bench` times the cold start.
$(RELEASE)/$(NAME):
	mkdir -p $(RELEASE)
	git archive 7b292bb | tar -x -C $(RELEASE)
	$(MAKE) -C $(RELEASE) all

$(BUILD)/textbook: tests/bench/textbook.cpp | $(LOADER)
	$(CXX) $(FLAGS) -O2 $< $(shell pkg-config --libs sdl2 opengl) -o $@

$(BUILD)/tests/%: FLAGS += -Itests $(shell pkg-config --cflags gmock)
$(BUILD)/tests/%.o: CXXFLAGS += -O0

$(BUILD)/%.o: %.cpp | $(LOADER)
	@mkdir -p $(@D)
	@echo "compile $<"
	@$(CXX) $(FLAGS) $(CXXFLAGS) -MMD -MP -c $< -o $@

$(BUILD)/glad/gl.o: $(LOADER)
	$(CC) -O1 -I$(BUILD)/glad/include -c $< -o $@

$(LOADER): | libraries
	$(GLAD) --quiet --reproducible --api gl:core=4.1 --extensions '' --out-path $(BUILD)/glad c

libraries:
	@missing=; \
	command -v $(firstword $(CXX)) >/dev/null || missing=" g++"; \
	command -v pkg-config >/dev/null || missing="$$missing pkgconf"; \
	command -v $(firstword $(GLAD)) >/dev/null || missing="$$missing python3-glad"; \
	for library in $(LIBRARIES); do \
	    pkg-config --exists $${library%:*} 2>/dev/null || missing="$$missing $${library#*:}"; done; \
	[ -z "$$missing" ] || { echo "Missing packages:$$missing. \`make deps\` installs them." >&2; exit 1; }

style:
	.ci/layers
	@$(CLANG_FORMAT) --dry-run --Werror $(CODE) $(HEADERS)
	flake8 --max-line-length 120 $(PYTHON)
	mypy --strict --ignore-missing-imports --cache-dir $(BUILD)/mypy $(PYTHON)

tidy: $(CODE:%.cpp=$(BUILD)/%.tidy)

$(BUILD)/%.tidy: %.cpp $(HEADERS) .clang-tidy | $(LOADER)
	@mkdir -p $(@D)
	@echo "tidy $<"
	@$(CLANG_TIDY) --quiet $< -- $(FLAGS) -fno-caret-diagnostics
	@touch $@

-include $(OBJECTS:.o=.d) $(TEST_OBJECTS:.o=.d)
