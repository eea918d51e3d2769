# Needs Rust, Node and make. Every other tool is installed on first use, into .tools/ and node_modules/.

# With its default shell, Apple's make looks for programs on the PATH that it started with.
SHELL := bash
PORT ?= 8080
HOST ?= 127.0.0.1
TOOLS := $(CURDIR)/.tools
export PATH := $(TOOLS)/bin:$(TOOLS)/conda/bin:$(CURDIR)/node_modules/.bin:$(PATH)

WASM := wasm32-unknown-unknown
# Keeps this machine's paths out of the wasm files.
export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS := --remap-path-prefix=$(or $(CARGO_HOME),$(HOME)/.cargo)=
TRUNK := 0.21.14
WASM_PACK := 0.14.0
# The tool must match the library exactly.
WASM_BINDGEN := $(shell sed -n '/^name = "wasm-bindgen"$$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)

.PHONY: run dev dist npm test lint test-rust test-web bench fuzz web-tools browsers

run: dist
	node scripts/serve.js dist $(PORT) $(HOST)

dev: web-tools
	trunk serve --port $(PORT) --no-autoreload

dist: web-tools
	trunk build --release

npm: web-tools
	$(call cargo-tool,wasm-pack,wasm-pack,$(WASM_PACK))
	node npm/build.js

test: lint test-rust test-web

lint: web-tools browsers
	cargo fmt --check
	rustfmt --check --edition 2024 fuzz/examples/*.rs
	cargo clippy --locked --all-targets -- -D warnings
	cargo clippy --locked --all-targets --all-features -- -D warnings
	cargo clippy --locked --all-features --target $(WASM) --lib --bin app --bin worker -- -D warnings
	cargo clippy --manifest-path fuzz/Cargo.toml --target-dir target --no-default-features --examples -- -D warnings
	biome ci --error-on-warnings
	tsc && tsc -p static/offline
	$(CC) -fsyntax-only -Wall -Wextra -Werror benches/contest/baseline.c
	shellcheck .ci/run scripts/*.sh fuzz/run.sh

test-rust:
	cargo test --locked --features app,worker

test-web: dist npm browsers
	cargo build --locked --release
	playwright test

bench: dist npm browsers
	cargo build --locked --release
	node benches/all.js

fuzz:
	sh fuzz/run.sh

# $(call cargo-tool,command,crate,version) installs the crate unless that version of the command is at hand.
cargo-tool = @$(1) --version 2>/dev/null | grep -qF ' $(3)' || \
	cargo install --locked --root "$(TOOLS)" --bin $(1) $(2) --version $(3)

web-tools: node_modules/.package-lock.json .tools/shortcut
	@test -d "$$(rustc --print target-libdir --target $(WASM))" || rustup target add $(WASM)
	@cargo fetch --locked --quiet
	$(call cargo-tool,trunk,trunk,$(TRUNK))
	$(call cargo-tool,wasm-bindgen,wasm-bindgen-cli,$(WASM_BINDGEN))

# Ready-built tools save some minutes of compiling where micromamba is at hand.
.tools/shortcut:
	@mkdir -p .tools
	-@if command -v micromamba >/dev/null; then \
		micromamba create -y -q -p "$(TOOLS)/conda" -c conda-forge trunk=$(TRUNK) wasm-pack=$(WASM_PACK); fi
	@touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund

browsers:
	@sh scripts/install-test-programs.sh
