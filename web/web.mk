# `make web` compiles the player to WebAssembly. Only `make lint` and `make test-web` need its toolchain too.

WEB_PLAYER  := web/player.wasm
WEB_UNITS   := $(PLAYER) web
WEB_SOURCES  = $(foreach folder,core show gl player app/web,srcs/$(folder) includes/$(folder))
NPM_TOOLS   := eslint@9.39.1 typescript@5.9.3
NPM         := $(abspath $(DEPS))/npm
EMXX        := $(TOOL) emscripten em++
WEB_FLAGS   := -std=c++20 -Wall -Wextra $(WERROR) -fwasm-exceptions -DGLM_ENABLE_EXPERIMENTAL -DFMT_HEADER_ONLY \
               -DFMT_CONSTEVAL= -Iincludes -isystem $(BUILD)/web/include
# conda-forge's binaryen is too old for its emscripten, and fails on a link with -O2.
WEB_LINK    := -O1 -fwasm-exceptions -lembind --no-entry -sENVIRONMENT=web -sEXPORT_ES6 -sFILESYSTEM=0 \
               -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sDYNAMIC_EXECUTION=0 \
               -sEXPORT_EXCEPTION_HANDLING_HELPERS -sINCOMING_MODULE_JS_API=wasmBinary -Wl,--strip-all

.PHONY: web web-deps web-headers test-web lint-web

web-deps: deps
	@$(TOOL) fetch web

web: web-deps
	@$(MAKE) $(PARALLEL) all
	@$(MAKE) $(PARALLEL) $(WEB_PLAYER)

test-web: test-deps web
	@$(TESTS) GECKODRIVER="$(abspath $(DEPS))/web/conda/bin/geckodriver" \
	    python3 -B -m unittest discover -s tests/web -p '*_test.py'

lint-web: $(NPM)/node_modules/.bin/tsc $(BUILD)/web/web.tidy
	$(TOOL) emscripten $(NPM)/node_modules/.bin/eslint --max-warnings 0 web --config web/eslint.config.mjs
	$(TOOL) emscripten $(NPM)/node_modules/.bin/tsc -p web

$(NPM)/node_modules/.bin/tsc: | web-deps
	$(TOOL) emscripten npm install --silent --ignore-scripts --no-save --prefix $(NPM) $(NPM_TOOLS)

# Compiling anything has Emscripten lay out its own headers. Without atomics, clang-tidy faults every static variable.
$(BUILD)/web/web.tidy: $(call filesOf,web) $(HEADERS) .clang-tidy | $(BUILD)/web/stb.o
	@echo "tidy web"
	@python3 -B tools/tidy.py $(CLANG_TIDY) $(@:.tidy=.joined.cpp) $(call filesOf,web) -- $(WEB_FLAGS) -Werror \
	    $$($(EMXX) --cflags) -matomics -mbulk-memory
	@touch $@

$(WEB_PLAYER): $(WEB_UNITS:%=$(BUILD)/web/%.o) $(BUILD)/web/stb.o web/web.mk
	@echo "link $@"
	@$(EMXX) $(WEB_LINK) $(filter %.o,$^) -o web/player.js

$(WEB_UNITS:%=$(BUILD)/web/%.cpp): $(BUILD)/web/%.cpp: always
	@mkdir -p $(@D)
	@printf '#include "%s"\n' $(filter-out srcs/gl/context/%,$(call filesOf,$*)) >$@.new
	@cmp -s $@.new $@ && rm $@.new || mv $@.new $@

$(WEB_UNITS:%=$(BUILD)/web/%.o): $(BUILD)/web/%.o: $(BUILD)/web/%.cpp | web-headers
	@echo "compile $* for the web"
	@$(EMXX) $(WEB_FLAGS) -Os -iquote . -MMD -MP -c $< -o $@

$(BUILD)/web/stb.o: | web-headers
	@$(EMXX) -O2 -w -DSTB_IMAGE_IMPLEMENTATION -DSTBI_ONLY_PNG -DSTBI_ONLY_JPEG -DSTBI_NO_STDIO -x c++ \
	    -c $(BUILD)/web/include/stb_image.h -o $@

# The desktop's own headers of these libraries serve, but their folders have its C library's too.
web-headers: libraries
	@$(TOOL) headers $(BUILD)/web/include glm/glm.hpp fmt/format.h stb_image.h kissfft.hh

-include $(WEB_UNITS:%=$(BUILD)/web/%.d)
