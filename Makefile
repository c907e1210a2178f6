# Every target installs what it needs. Commands run through $(run) to get the pinned toolchain.
run := scripts/with-toolchain
PORT ?= 4173
OUT ?= build/dump
cpp_files = $(shell find core wasm tests/core -name '*.[ch]pp')

.PHONY: start dev build wasm types messages pseudo-locale test test-core test-engine test-browser test-package lint format bench dump clean
.NOTPARALLEL:

start: build
	@$(run) node dist/package/cli.js serve --port $(PORT)

dev: wasm messages
	@$(run) vite

build: wasm messages
	@$(run) node scripts/bundle.ts
	@$(run) tsc --project web/engine/tsconfig.types.json

wasm: build/wasm/build.ninja
	@$(run) cmake --build build/wasm --target biaslab biaslab-small type-generator

# Updates web/engine/types/generated.ts, after a change to what wasm/ reads or writes.
types: node_modules build/wasm/build.ninja
	@$(run) cmake --build build/wasm --target type-generator
	@$(run) node scripts/generate-types.ts

messages: node_modules
	@$(run) node scripts/messages/generate.ts

pseudo-locale: wasm messages
	@BIASLAB_LANGUAGE=en-XA $(run) vite build --logLevel warn --outDir $(CURDIR)/build/pseudo-locale/site

test: test-core test-engine test-browser test-package lint

test-core: build/native/build.ninja build/wasm/build.ninja
	@$(run) cmake --build build/native
	@$(run) ctest --test-dir build/native --output-on-failure
	@$(run) cmake --build build/wasm --target core_tests
	@$(run) ctest --test-dir build/wasm --output-on-failure

test-engine: build
	@$(run) vitest run

test-browser: build pseudo-locale
	@$(run) scripts/with-browser playwright test --config tests/browser/playwright.config.js

test-package: build
	@$(run) scripts/with-browser vitest run --config tests/package/vitest.config.js

lint: wasm messages build/native/build.ninja
	@$(run) biome ci --error-on-warnings
	@$(run) node scripts/generate-types.ts --check
	@$(run) tsc
	@$(run) depcruise web
	@$(run) clang-format --dry-run --Werror $(cpp_files)
	@$(run) scripts/tidy

format: node_modules
	@$(run) clang-format -i $(cpp_files)
	@$(run) biome check --write

bench: build
	@PEERS=$$(scripts/conda-prefix tests/bench/peers.yml) && export PEERS && $(run) scripts/with-browser node tests/bench/run.js

dump: build
	@$(run) scripts/with-browser node tests/dump/dump-steps.js $(OUT) $(LABS)

clean:
	rm -rf build dist

# Without its scripts, since the package's own `prepare` is `make build`.
node_modules: package-lock.json
	@$(run) npm ci --ignore-scripts --include=dev --prefer-offline --no-audit --loglevel=error
	@touch $@

# Run in a recipe's shell: sets $$launcher to the compiler cache that all checkouts share.
set_launcher = ccache=$$(scripts/conda-prefix scripts/ccache.yml) && \
  launcher="-DCMAKE_CXX_COMPILER_LAUNCHER=$$ccache/bin/ccache;base_dir=$(CURDIR);cache_dir=$$ccache/cache;hash_dir=false;max_size=2G"

build/wasm/build.ninja: environment.yml
	@$(set_launcher) && $(run) emcmake cmake --fresh -S . -B build/wasm -G Ninja -DCMAKE_BUILD_TYPE=Release --log-level=WARNING "$$launcher"

build/native/build.ninja: environment.yml
	@$(set_launcher) && $(run) cmake --fresh -S . -B build/native -G Ninja -DCMAKE_CXX_COMPILER=g++ --log-level=WARNING "$$launcher"
