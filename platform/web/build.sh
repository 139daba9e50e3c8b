#!/bin/sh
# Builds the static site in dist/web. Its arguments go to `cargo build`.
set -eu
cd "$(dirname "$0")/../.."
site=dist/web
wasm_cargo=.ci/wasm-cargo

$wasm_cargo build --locked --profile web -p pentacade "$@"

metadata=$(cargo metadata --locked --format-version 1 --filter-platform wasm32-unknown-unknown)
# The folder into which cargo has unpacked the crate called $1.
crate() {
    printf '%s' "$metadata" | tr ',' '\n' |
        sed -n "s|^\"manifest_path\":\"\(.*[/\\\\]$1-[0-9][0-9.]*\)[/\\\\]*Cargo.toml\".*|\1|p"
}

rm -rf $site
mkdir -p $site
cp target/wasm/wasm32-unknown-unknown/web/pentacade.wasm $site
cp "$(crate miniquad)/js/gl.js" "$(crate quad-snd)/js/audio.js" $site
cp platform/web/page/* assets/shell/sprites/mark.svg assets/shell/sprites/wordmark.svg $site
cp LICENSE-MIT LICENSE-APACHE assets/shell/LICENSE-Inter.txt $site
bytes=$(($(wc -c <$site/pentacade.wasm)))
sed "s/@WASM_BYTES@/$bytes/" platform/web/page/index.html >$site/index.html
echo "The site is in $site."
