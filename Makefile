# make run     Builds and plays. ARGS='--bot --mute' is passed on.
# make test    Format, lints and tests, the real-window and browser ones included.
# make lint-variants  Lints the web build and each game alone, and checks no_std and rustdoc.
# make dist    An archive of the program and its licences, in dist/.
# make windows dist/pentacade.exe, linked on Linux. make test-desktops checks Windows and macOS.
# make web     A static site in dist/web, and dist/pentacade-web.zip for itch.io.
# make serve   The same, served on loopback. PORT=8000 picks the port.
# make apk     The Android app, as dist/pentacade.apk. make test-android checks it.
# make bench   The benchmarks, and a table of ratios against peers. make bench-web times Chromium.
# make hour    An hour of each game: what frames and saves cost, and whether memory grows.
# make start-times  The processor time that the launcher and each game take to appear.
# make test-sizes   Checks the size of the web builds of Era.io and Merge alone.
# make monkey  A million frames of random input for each game. make fuzz fuzzes every reader.
# make test-outside Installs the program, and builds the example game, from this repository's URL.
# make study   Each game's balance figures, from its bots.
# make chess-agreement  Compares the chess rules with a second generator on POSITIONS positions.
# make chess-campaign   The campaign's tests of fair starts and of balance, at full size.
# make chess-ladder, chess-match, chess-tune   The chess engine's: see docs/chess-engine.md.
#
# GAME=name limits all but test and bench to one game, which then opens without the launcher.

GAMES := $(filter-out arcade,$(notdir $(wildcard games/*)))
GAME :=
PORT := 8000
ARGS :=
POSITIONS := 1000000
FRAMES := 1000000
SEED := 0
FUZZ_SECONDS := 60
READERS :=

ifneq ($(filter-out $(GAMES),$(GAME)),)
$(error there is no game "$(GAME)"; the games are $(GAMES))
endif

alone = --no-default-features --features audio,$(1)
FEATURES := $(if $(GAME),$(call alone,$(GAME)))
# Examples share one output folder, so each game's study has a name of its own.
STUDIES := $(wildcard $(patsubst %,games/%/examples/*study*,$(or $(GAME),$(GAMES))))
STRICT := -- -D warnings
# In the site's own profile, so that the two share their build scripts.
WASM_CLIPPY := .ci/wasm-cargo clippy --locked --profile web -p pentacade
WINDOWS := x86_64-pc-windows-gnu
MACOS := aarch64-apple-darwin
CHESS_EXAMPLE := cargo run --locked --release -p pentacade-chess-search --example
STOCKFISH = $(shell PATH="$$PATH:/usr/games" command -v stockfish)
ROUNDS := 1 2 3 4
ROUND_GAMES := 30000
NPM := npm --prefix platform
NODE_MODULES := platform/node_modules/.package-lock.json

.PHONY: run dist web serve apk windows bench bench-web hour study chess-agreement chess-campaign
.PHONY: chess-ladder chess-match chess-tune monkey fuzz test-outside
.PHONY: test lint lint-variants test-rust test-e2e test-desktops test-android test-sizes start-times
.PHONY: for-build for-run for-test for-windows for-android
# Cargo already uses every core, and the end-to-end tests want them to themselves.
.NOTPARALLEL:

run: for-run
	cargo run --locked --release -p pentacade $(FEATURES) -- $(ARGS)

windows: for-windows
	cargo build --locked --release -p pentacade $(FEATURES) --target $(WINDOWS) --target-dir target
	mkdir -p dist
	cp target/$(WINDOWS)/release/pentacade.exe dist

dist: for-build
	platform/desktop/dist.sh $(FEATURES)

web: for-build
	platform/web/build.sh $(FEATURES)

serve: web
	cargo run --locked --quiet -p pentacade-serve -- dist/web $(PORT)

apk: for-build
	platform/android/build.sh $(GAME)

bench: for-build
	cargo bench --locked -p pentacade-benches
	cargo run --locked --release -p pentacade-benches

bench-web start-times: for-test $(NODE_MODULES)
	cargo build --locked --release -p pentacade --target-dir target
	platform/web/build.sh
	$(NPM) run --silent $@

hour: for-build
	cargo run --locked --release -p pentacade-hour -- $(GAME) $(ARGS)

study: for-build
	status=0; for study in $(basename $(STUDIES)); do \
	    cargo run --locked --release --manifest-path $${study%/examples/*}/Cargo.toml \
	        --example $${study##*/} || status=1; \
	done; exit $$status

monkey: for-run
	MONKEY_FRAMES=$(FRAMES) MONKEY_SEED=$(SEED) cargo test --locked --profile checked -p pentacade \
	    --test shell -- --nocapture monkey::$(GAME)

fuzz: for-run
	@.ci/system-packages fuzz
	fuzz/run.sh $(FUZZ_SECONDS) $(READERS)

chess-agreement: for-build
	CHESS_POSITIONS=$(POSITIONS) cargo test --locked -p pentacade-chess-board --test board agreement -- --nocapture

chess-campaign: for-build
	CHESS_BATTLES=10000 CHESS_GAMES=600 cargo test --locked -p pentacade-chess --lib -- --nocapture starts:: balance::

chess-ladder: for-build
	$(CHESS_EXAMPLE) chess-ladder -- $(ARGS)

# python-chess is under the GPL, so it is only ever fetched, as the referee.
chess-match: for-build
	@test -n "$(STOCKFISH)" || { echo "Install stockfish, or give its path as STOCKFISH=" >&2; exit 1; }
	cargo build --locked --release -p pentacade --target-dir target
	test -x target/chess-match/bin/pip || python3 -m venv target/chess-match
	target/chess-match/bin/pip install --quiet chess==2.0.0
	target/chess-match/bin/python games/chess/search/examples/chess-match.py \
	    target/release/pentacade $(STOCKFISH) $(ARGS)

# Each round is played with the weights of the last, and learned together with all before it.
chess-tune: for-build
	mkdir -p target/chess-tune
	for round in $(ROUNDS); do \
	    $(CHESS_EXAMPLE) chess-tune -- play $(ROUND_GAMES) $$round >target/chess-tune/$$round.txt && \
	    $(CHESS_EXAMPLE) chess-tune -- fit target/chess-tune/*.txt && \
	    $(CHESS_EXAMPLE) chess-tune -- train target/chess-tune/*.txt || exit; \
	done

test: lint test-rust test-e2e

lint: for-test $(NODE_MODULES)
	cargo fmt --all --check
	cargo clippy --locked --workspace --all-targets $(STRICT)
	$(NPM) run --silent lint

lint-variants: for-run
	for game in $(GAMES); do \
	    cargo clippy --locked -p pentacade $(call alone,$$game) $(STRICT) && \
	    cargo clippy --locked -p pentacade --no-default-features --features $$game $(STRICT) || exit; \
	done
	$(WASM_CLIPPY) $(STRICT)
	$(WASM_CLIPPY) --no-default-features --features $(firstword $(GAMES)) $(STRICT)
	.ci/no-std
	RUSTDOCFLAGS='-D warnings' cargo doc --locked --workspace --no-deps

test-rust: for-run
	cargo test --locked --workspace

# Unoptimised, since nothing here runs. The build scripts stay those of the other tests.
test-desktops: export CARGO_PROFILE_DEV_OPT_LEVEL := 0
test-desktops: export CARGO_TARGET_DIR := target
test-desktops: for-windows
	.ci/rust-target $(MACOS)
	cargo clippy --locked -p pentacade --target $(WINDOWS) --target $(MACOS) $(STRICT)
	cargo build --locked -p pentacade --target $(WINDOWS)
	.ci/check-exe target/$(WINDOWS)/debug/pentacade.exe

# The game built alone comes first, since the full build then takes its place in target/debug.
# That one is the Rust tests' own: any other choice of packages would compile the games again.
test-e2e: export CARGO_TARGET_DIR := target
test-e2e: for-test $(NODE_MODULES)
	cargo build --locked -p pentacade $(call alone,era)
	cp target/debug/pentacade target/debug/pentacade-era-alone
	cargo test --locked --workspace --no-run --quiet
	cargo build --locked -p pentacade-serve
	platform/web/build.sh
	.ci/check-size web
	$(NPM) run --silent e2e

test-outside: for-test $(NODE_MODULES)
	$(NPM) run --silent outside

test-sizes: for-build
	for game in era merge; do \
	    platform/web/build.sh $(call alone,$$game) && .ci/check-size web-alone || exit; \
	done

# These run Debian's tools, and so they build with them too.
test-android: export ANDROID_HOME :=
test-android: export CARGO_TARGET_DIR := target
test-android: for-test for-android $(NODE_MODULES)
	platform/android/cargo aarch64 clippy -p pentacade-platform $(STRICT)
	platform/android/build.sh merge
	platform/android/build.sh
	.ci/check-size apk
	platform/android/fake/build.sh
	cargo build --locked -p pentacade -p pentacade-serve
	$(NPM) run --silent android

for-build for-run for-test for-android:
	@command -v cargo >/dev/null || { echo "Install Rust first: https://rustup.rs" >&2; exit 1; }
	@.ci/system-packages $(@:for-%=%)

for-windows: for-build
	@.ci/system-packages windows
	@.ci/rust-target $(WINDOWS)

$(NODE_MODULES): platform/package-lock.json | for-test
	$(NPM) ci --no-audit --no-fund --ignore-scripts
