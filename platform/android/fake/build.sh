#!/bin/sh
# Unpacks dist/pentacade.apk, and builds what runs it without Android, in target/android-app/fake.
set -eu
cd "$(dirname "$0")/../../.."
. platform/android/tools.sh
fake=$work/fake
native=$here/fake/native
strict="-std=gnu2x -O1 -Wall -Wextra -Werror"

rm -rf "$fake"
mkdir -p "$fake/x86_64" "$fake/arm64-v8a"
unzip -q dist/pentacade.apk -d "$fake/apk"
javac -Xlint:all -Werror -d "$fake/classes" -cp "$work/arcade/classes" \
    -sourcepath $here/fake/java:$here/newer-api/java $here/fake/java/phone/Phone.java \
    $here/fake/java/android/*/*.java $here/fake/java/android/*/*/*.java

# library COMPILER FILE ARGUMENT...
library() {
    compiler=$1
    file=$fake/$2
    shift 2
    # shellcheck disable=SC2086 # one word for each flag
    $compiler $strict -shared -fPIC -o "$file" "$@"
}

# Every system library is first a list of names, which is enough for what is never called.
for abi in x86_64:cc arm64-v8a:aarch64-linux-gnu-gcc; do
    for name in android EGL OpenSLES; do
        sed 's/.*/void &(void) { __builtin_trap(); }/' $here/link/lib$name.txt |
            library "${abi#*:}" "${abi%:*}/lib$name.so" -x c -
    done
    for name in c dl log m; do
        library "${abi#*:}" "${abi%:*}/lib$name.so" $native/bionic.c -Wl,--no-as-needed -lm
    done
done

jni=$(dirname "$(readlink -f "$(command -v javac)")")/../include
library cc x86_64/libandroid.so $native/window.c -I "$jni" -I "$jni/linux" -lX11
library cc x86_64/libOpenSLES.so $native/speaker.c
library cc x86_64/libEGL.so -x c /dev/null -Wl,--no-as-needed -l:libEGL.so.1
library cc x86_64/slow-disk.so $native/slow-disk.c
# shellcheck disable=SC2086
aarch64-linux-gnu-gcc $strict -o "$fake/arm64-v8a/verify" $native/verify.c
