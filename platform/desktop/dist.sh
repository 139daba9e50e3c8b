#!/bin/sh
# Builds the program for this machine, and packs it with its licences in dist/. The arguments go
# to cargo.
set -eu
cd "$(dirname "$0")/../.."
cargo build --locked --release -p pentacade --target-dir target "$@"
host=$(rustc --print host-tuple)
name=$(target/release/pentacade --version | tr ' ' -)-$host
folder=target/archive/$name

# The name, version and licence of each crate from a registry that is linked in.
dependencies() {
    cargo tree --locked -p pentacade --edges normal,no-proc-macro --prefix none --format '{p} {l}' "$@" |
        sed -e '/^pentacade/d' -e 's/ (\*)$//' -e 's/ v/ /' | sort -u
}

rm -rf target/archive
mkdir -p "$folder/licences" dist
cp target/release/pentacade LICENSE-MIT LICENSE-APACHE "$folder"
cp assets/shell/LICENSE-Inter.txt "$folder/licences"
cp "$(rustc --print sysroot)/share/doc/rust/COPYRIGHT-library.html" "$folder/licences/rust.html" ||
    echo "This Rust came without the notices of its library, so the archive lacks them." >&2

dependencies "$@" >"$folder/licences/index.txt"
test -s "$folder/licences/index.txt"
sources=$(cargo metadata --locked --format-version 1 --filter-platform "$host" |
    grep -o '"manifest_path":"[^"]*' | cut -d '"' -f 4)
while read -r crate version licence; do
    source=$(dirname "$(printf '%s\n' "$sources" | grep -F "/$crate-$version/Cargo.toml")")
    notices=$folder/licences/$crate-$version
    mkdir "$notices"
    find "$source" -maxdepth 1 -type f \
        \( -iname '*licen[cs]e*' -o -iname 'copy*' -o -iname 'notice*' \) -exec cp {} "$notices" \;
    if [ -z "$(ls "$notices")" ]; then
        echo "$crate comes with no licence file. Its manifest, here, says $licence." >"$notices/README"
        cp "$source/Cargo.toml" "$notices"
    fi
done <"$folder/licences/index.txt"

tar -czf "dist/$name.tar.gz" -C target/archive "$name"
echo "The archive is dist/$name.tar.gz."
