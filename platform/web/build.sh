#!/bin/sh
# Builds the static site in dist/web, and its zip. The arguments go to `cargo build`.
set -eu
cd "$(dirname "$0")/../.."
messages=target/wasm/messages.json

mkdir -p target/wasm
.ci/wasm-cargo build --locked --profile web -p pentacade "$@" \
    --message-format json-render-diagnostics >$messages
cargo run --locked --quiet -p pentacade-pack -- dist <$messages
