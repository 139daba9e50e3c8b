#!/bin/sh
# Signs the APK $1 as $2, with the key in ANDROID_KEYSTORE or else this user's debug key.
# It runs from the root of the repository.
set -eu
. platform/android/tools.sh
unsigned=$1
signed=$2
build_tools=""
if has_sdk; then use_sdk; fi

# An update installs only over an app with the same key, so this is data and not a cache.
use_debug_key() {
    ANDROID_KEYSTORE=${XDG_DATA_HOME:-$HOME/.local/share}/pentacade-tools/debug.keystore
    # The password of every Android debug key. The file's permissions are what protects it.
    export ANDROID_KEYSTORE_PASSWORD=android
    unset ANDROID_KEY_ALIAS ANDROID_KEY_PASSWORD
    [ ! -f "$ANDROID_KEYSTORE" ] || return 0
    echo "Making a debug key, in $ANDROID_KEYSTORE." >&2
    mkdir -p "${ANDROID_KEYSTORE%/*}"
    (umask 077 && keytool -genkeypair -keystore "$ANDROID_KEYSTORE" -storetype PKCS12 \
        -storepass:env ANDROID_KEYSTORE_PASSWORD -alias pentacade -dname "CN=Pentacade debug" \
        -keyalg RSA -keysize 3072 -validity 36500)
}

[ -n "${ANDROID_KEYSTORE:-}" ] || use_debug_key
# With no password in the environment, apksigner asks for one. Signing v1 is for Android 6.
"${build_tools}apksigner" sign --ks "$ANDROID_KEYSTORE" \
    ${ANDROID_KEY_ALIAS:+--ks-key-alias "$ANDROID_KEY_ALIAS"} \
    ${ANDROID_KEYSTORE_PASSWORD:+--ks-pass env:ANDROID_KEYSTORE_PASSWORD} \
    ${ANDROID_KEY_PASSWORD:+--key-pass env:ANDROID_KEY_PASSWORD} \
    --v1-signing-enabled false --v4-signing-enabled false --out "$signed" "$unsigned" ||
    fail "The app could not be signed with $ANDROID_KEYSTORE. Check its password and alias."
