#!/bin/sh
# Builds dist/pentacade.apk, or with a game's name dist/pentacade-NAME.apk. See docs/android.md.
set -eu
cd "$(dirname "$0")/../.."
. platform/android/tools.sh
game=${1:-}
app=${game:-arcade}
stage=$work/$app
apk=dist/pentacade${game:+-$game}.apk

# library ARCH ABI. Sets icons, which the same build bakes.
library() {
    # With "defs", an import that the system's libraries lack fails here and not on a phone.
    if has_sdk; then defs=-Wl,-z,defs; else defs=-zdefs; fi
    $here/cargo "$1" rustc --crate-type cdylib --message-format json-render-diagnostics \
        ${game:+--no-default-features --features "audio,$game"} \
        -- -Clink-arg=$defs >"$stage/cargo.json"
    folder=$stage/root/lib/$2
    mkdir -p "$folder"
    cp "target/$1-linux-android/android/libpentacade_android.so" "$folder/libpentacade.so"
    out_dir='/#pentacade@/s/.*"out_dir":"\([^"]*\)".*/\1/p'
    icons=$(sed -n "$out_dir" "$stage/cargo.json")/android-icons
}

# compile_java FOLDER ARGUMENT...
compile_java() {
    mkdir -p "$1"
    # A warning that only a later SDK gives should not stop a build.
    if has_sdk; then strict=""; else strict=-Werror; fi
    javac -source 8 -target 8 -encoding UTF-8 -Xlint:all,-options $strict -d "$@"
}

# The SDK's d8 would take lambdas, but Debian's dx does not, so the Java has none.
dex() {
    sources=$here/java/org/pentacade
    newer_api=$android_jar
    if ! has_sdk; then
        compile_java "$stage/newer-api" -bootclasspath "$android_jar" \
            $here/newer-api/java/*/*/*.java
        newer_api=$stage/newer-api:$android_jar
    fi
    compile_java "$stage/classes" -bootclasspath "$newer_api" $sources/newer/*.java
    compile_java "$stage/classes" -bootclasspath "$android_jar" -cp "$stage/classes" $sources/*.java
    if has_sdk; then
        find "$stage/classes" -name '*.class' -exec "${build_tools}d8" --release \
            --min-api $min_sdk --lib "$android_jar" --output "$stage/root" {} +
    else
        java -cp "$dx_jar" com.android.dx.command.Main --dex --min-sdk-version=$min_sdk \
            --output="$stage/root/classes.dex" "$stage/classes"
    fi
}

# The title in the game's GameInfo.
game_title() {
    find "games/$game/src" -name '*.rs' \
        -exec sed -n '/= GameInfo {$/,/^}/s/^    title: "\(.*\)",$/\1/p' {} +
}

resources() {
    name=Pentacade
    [ -z "$game" ] || name=$(game_title)
    [ -n "$name" ] || fail "No GameInfo with a title was found in games/$game/src."
    cp -R $here/res "$stage/res"
    cp -R "$icons" "$stage/res/mipmap-xxxhdpi"
    printf '<resources><string name="name">"<![CDATA[%s]]>"</string></resources>\n' "$name" \
        >"$stage/res/values/name.xml"
    mkdir "$stage/assets"
    cp LICENSE-MIT LICENSE-APACHE assets/shell/LICENSE-Inter.txt "$stage/assets"

    set -- -I "$framework"
    if ! has_sdk; then
        aapt2 compile --dir $here/newer-api/res -o "$stage/newer-api.zip"
        aapt2 link --manifest $here/newer-api/AndroidManifest.xml -o "$stage/newer-api.apk" \
            "$stage/newer-api.zip"
        set -- "$@" -I "$stage/newer-api.apk"
    fi
    version=$(sed -n 's/^version = "\(.*\)"$/\1/p' Cargo.toml)
    code=$(echo "$version" | awk -F . '{ print $1 * 1000000 + $2 * 1000 + $3 }')
    "${build_tools}aapt2" compile --dir "$stage/res" -o "$stage/res.zip"
    # Android 11 and later refuse an app whose resource table is compressed.
    "${build_tools}aapt2" link "$@" --manifest $here/AndroidManifest.xml -A "$stage/assets" \
        --rename-manifest-package "org.pentacade.$app" --version-name "$version" \
        --version-code "$code" --min-sdk-version $min_sdk --target-sdk-version $target_sdk \
        -0 arsc -o "$stage/unaligned.apk" "$stage/res.zip"
}

# The libraries are compressed. Android unpacks the one that it runs, and even with that copy the
# app takes less room than both libraries whole.
package() {
    (cd "$stage/root" && "${build_tools}aapt" add ../unaligned.apk classes.dex lib/*/*.so) >/dev/null
    "${build_tools}zipalign" 4 "$stage/unaligned.apk" "$stage/unsigned.apk"
}

[ -z "${ANDROID_KEYSTORE:-}" ] || [ -f "$ANDROID_KEYSTORE" ] ||
    fail "ANDROID_KEYSTORE is $ANDROID_KEYSTORE, which is not a file."
if has_sdk; then use_sdk; else use_debian; fi
rm -rf "$stage"
mkdir -p "$stage" dist
library aarch64 arm64-v8a
library x86_64 x86_64
dex
resources
package
$here/sign.sh "$stage/unsigned.apk" "$apk"
echo "The app is $apk."
