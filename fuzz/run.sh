#!/bin/sh
# Fuzzes each of the named readers, or else all, for $1 seconds. What libFuzzer learns is kept in
# target/fuzz/corpus, and what breaks a reader in target/fuzz/findings.
set -eu
cd "$(dirname "$0")/.."
seconds=$1
shift
games="era merge hexlings chess dodecaverse"
# shellcheck disable=SC2046,SC2086 # one word for each reader
[ $# -gt 0 ] || set -- $(printf 'save-%s replay-%s\n' $(printf '%s\n' $games | sed p)) import settings position uci
golden=games/arcade/tests/golden
host=$(rustc --print host-tuple)
coverage="-Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=3"
for option in inline-8bit-counters pc-table trace-compares; do
    coverage="$coverage -Cllvm-args=-sanitizer-coverage-$option"
done

# Naming the target keeps the flags away from build scripts.
RUSTFLAGS="--cfg fuzzing $coverage" \
    cargo build --locked --profile checked -p pentacade-fuzz --target "$host" --target-dir target
cargo build --locked -p pentacade --target-dir target

# Puts good files for the reader $1 in the folder $2.
sow() {
    game=${1#*-}
    case $1 in
    save-*)
        find games -path '*/golden/*' -path "*/$game[-/]*.save" -exec cp {} "$2" \;
        ;;
    replay-*)
        modes=$(sed -n '/^mode/{x;s/.*one of //;s/[,.]//g;p};h' "docs/$game-settings.toml")
        for mode in $modes; do
            target/debug/pentacade sim "$game" --set mode="$mode" --bot random --ticks 300 \
                --record "$2/$mode" >/dev/null
        done
        ;;
    import) cp $golden/*.pentacade "$2" ;;
    settings) cp docs/*-settings.toml "$2" ;;
    esac
    [ ! -d "fuzz/seeds/$1" ] || cp "fuzz/seeds/$1"/* "$2"
}

status=0
mkdir -p target/fuzz/findings
for reader; do
    corpus=target/fuzz/corpus/$reader
    log=target/fuzz/$reader.log
    mkdir -p "$corpus"
    sow "$reader" "$corpus"
    if READER=$reader "target/$host/checked/pentacade-fuzz" "$corpus" -max_total_time="$seconds" \
        -timeout=10 -rss_limit_mb=1024 -malloc_limit_mb=128 -close_fd_mask=1 \
        -artifact_prefix="target/fuzz/findings/$reader-" 2>"$log"; then
        echo "$reader: $(tail -n 1 "$log")"
    else
        echo "$reader: a finding; see $log" >&2
        status=1
    fi
done
exit $status
