# shellcheck shell=sh disable=SC2034 # its variables are for the scripts that source it
# Finds or fetches the Android tools. It is sourced, from the root of the repository.

min_sdk=24
target_sdk=35
here=platform/android
work=$PWD/target/android-app
cache=${XDG_CACHE_HOME:-$HOME/.cache}/pentacade-tools/android

fail() {
    printf '%s\n' "$*" >&2
    exit 1
}

# The subfolder of $1 with the highest version for a name, if there is any.
newest_in() {
    for folder in "$1"/[0-9]*/; do
        [ ! -d "$folder" ] || basename "$folder"
    done | sort -t . -k 1,1n -k 2,2n -k 3,3n | tail -n 1
}

# require_in_sdk FILE PACKAGE
require_in_sdk() {
    [ -e "$1" ] || fail "The Android SDK has no $1. Install it with: sdkmanager '$2'." \
        "Or unset ANDROID_HOME, to build without the SDK."
}

# Sets build_tools, android_jar, framework and ndk_bin.
use_sdk() {
    [ -d "$ANDROID_HOME" ] || fail "ANDROID_HOME is $ANDROID_HOME, which is not a folder." \
        "Point it at the Android SDK, or unset it to build without one."
    android_jar=$ANDROID_HOME/platforms/android-$target_sdk/android.jar
    framework=$android_jar
    require_in_sdk "$android_jar" "platforms;android-$target_sdk"

    version=$(newest_in "$ANDROID_HOME/build-tools")
    # An older aapt2 cannot read this platform's resources.
    [ -n "$version" ] && [ "${version%%.*}" -ge $target_sdk ] || version=$target_sdk.0.0
    build_tools=$ANDROID_HOME/build-tools/$version/
    for tool in aapt aapt2 apksigner d8 zipalign; do
        require_in_sdk "$build_tools$tool" "build-tools;$version"
    done

    suggested_ndk=27.2.12479018
    version=$(newest_in "$ANDROID_HOME/ndk")
    host=$(uname -s | tr '[:upper:]' '[:lower:]')-x86_64
    ndk=${ANDROID_NDK_HOME:-$ANDROID_HOME/ndk/${version:-$suggested_ndk}}
    ndk_bin=$ndk/toolchains/llvm/prebuilt/$host/bin
    for arch in aarch64 x86_64; do
        require_in_sdk "$ndk_bin/$arch-linux-android$min_sdk-clang" "ndk;$suggested_ndk"
    done
    command -v javac >/dev/null || fail "Install a JDK, version 17 or later, and try again."
}

# fetch POOL_PATH SHA256 FILE: takes one file from a Debian package, which is not installed.
fetch() {
    file=$cache/$(printf %.12s "$2")-${3##*/}
    [ ! -f "$file" ] || return 0
    # shellcheck disable=SC2016 # apt fills it in
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1)
    mirror=${DEBIAN_MIRROR:-$mirror}
    [ -n "$mirror" ] || fail "apt knows no Debian mirror. Run 'apt-get update', or set" \
        "DEBIAN_MIRROR to the address of one, or ANDROID_HOME to the Android SDK."
    echo "Fetching ${1##*/}." >&2
    mkdir -p "$cache"
    /usr/lib/apt/apt-helper -qq -o APT::Sandbox::User="$(id -un)" download-file \
        "${mirror%/}/pool/main/$1" "$file.deb" "SHA256:$2" >&2 ||
        fail "$mirror did not give ${1##*/}. Set DEBIAN_MIRROR to an archive that still has" \
            "Debian 11, or ANDROID_HOME to the Android SDK."
    dpkg-deb --fsys-tarfile "$file.deb" | tar -xO "./$3" >"$file.part"
    mv "$file.part" "$file"
    rm "$file.deb"
}

# Sets build_tools, android_jar, framework and dx_jar. Debian 11 was the last to have the jars.
use_debian() {
    .ci/system-packages apk
    build_tools=""
    framework=/usr/share/android-framework-res/framework-res.apk
    fetch a/android-platform-dalvik/dalvik-exchange_10.0.0+r36-1_all.deb \
        8fc128db7c27253d963eb9b33de79b197162a4749d2ba69019b2fd0664cbd7fe \
        usr/share/java/com.android.dx-10.0.0.jar
    dx_jar=$file
    fetch a/android-framework-23/libandroid-23-java_6.0.1+r72-6_all.deb \
        8af1b6df556971dda0a6da3536ea526a838e0c363afcdd454213d8bce94793e3 \
        usr/share/java/com.android.android-23.jar
    android_jar=$file
}

has_sdk() {
    [ -n "${ANDROID_HOME:-}" ]
}
