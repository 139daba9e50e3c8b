// What Android's own tools make of the APK.

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../support/program.js";
import { ABIS, APK, WORK, groups, library, tool } from "./support/apk.js";

const PAGE = 16384;
const MERGE_APK = join(ROOT, "dist/pentacade-merge.apk");

function badging(apk) {
  return tool("aapt", ["dump", "badging", apk]);
}

function signer(apk) {
  return tool("apksigner", ["verify", "--print-certs", apk])
    .match(/DN: (.*)\n.*: (.*)/)
    .slice(1);
}

function temporaryFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "pentacade-"));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Signs the arcade again, as a user whose environment has only these settings. */
function sign(folder, settings) {
  const apk = join(folder, "signed.apk");
  const env = { PATH: process.env.PATH, HOME: folder, ...settings };
  tool("platform/android/sign.sh", [join(WORK, "arcade/unsigned.apk"), apk], { env });
  return apk;
}

test("the manifest has the levels, processors, icons and one permission", () => {
  const facts = badging(APK);
  for (const fact of [
    /^package: name='org.pentacade.arcade' versionCode='[1-9]/m,
    /^sdkVersion:'24'$/m,
    /^targetSdkVersion:'35'$/m,
    /^native-code: 'arm64-v8a' 'x86_64'$/m,
    /^application: label='Pentacade' icon='res\/mipmap-anydpi-v26\/icon.xml'$/m,
    /^launchable-activity: name='org.pentacade.MainActivity'/m,
  ]) {
    assert.match(facts, fact);
  }
  assert.deepEqual(groups(facts, /permission.*name='(.*?)'/g), [["android.permission.VIBRATE"]]);
  assert.match(tool("aapt", ["list", APK]), /mipmap-xxxhdpi.*\/icon.png/);
  const manifest = tool("aapt", ["dump", "xmltree", APK, "AndroidManifest.xml"]);
  assert.match(manifest, /enableOnBackInvokedCallback\(0x0101066c\)=\(type 0x12\)0xffffffff/);
  // Android refuses compressed libraries without this.
  assert.match(manifest, /extractNativeLibs\(0x010104ea\)=\(type 0x12\)0xffffffff/);
});

test("the APK is signed, and its libraries are compressed and fit 16 KB pages", () => {
  assert.match(tool("apksigner", ["verify", "--verbose", APK]), /v2 scheme.*: true/);
  const entries = tool("zipalign", ["-c", "-v", "4", APK]);
  assert.match(entries, /resources.arsc \(OK\)/, "the table is not compressed");
  for (const abi of ABIS) {
    assert.ok(entries.includes(`lib/${abi}/libpentacade.so (OK - compressed)`), entries);
    const headers = tool("readelf", ["--wide", "--segments", library(abi)]);
    const alignments = groups(headers, /^ +LOAD .* (\w+)$/gm).map(Number);
    assert.deepEqual(new Set(alignments), new Set([PAGE]));
  }
});

test("a game alone is another app, with its own name and icon", () => {
  const facts = badging(MERGE_APK);
  assert.match(facts, /^package: name='org.pentacade.merge'/m);
  assert.match(facts, /^application: label='Pixel Merge Mania'/m);
  const icons = (apk) => tool("unzip", ["-p", apk, "res/*.png"]);
  assert.notEqual(icons(MERGE_APK), icons(APK));
  assert.ok(statSync(MERGE_APK).size < statSync(APK).size);
});

test("the debug key is private, and the same from build to build", (t) => {
  const home = temporaryFolder(t);
  assert.deepEqual(signer(sign(home)), signer(sign(home)));
  const key = join(home, ".local/share/pentacade-tools/debug.keystore");
  assert.equal(statSync(key).mode & 0o077, 0);
});

test("a user's own key signs the app, given its password", (t) => {
  const home = temporaryFolder(t);
  const own = { ANDROID_KEYSTORE: join(home, "my keys"), ANDROID_KEYSTORE_PASSWORD: "two words" };
  const flags = "-genkeypair -storepass:env ANDROID_KEYSTORE_PASSWORD -keyalg EC -dname CN=Me";
  const env = { ...process.env, ...own };
  tool("keytool", [...flags.split(" "), "-keystore", own.ANDROID_KEYSTORE], { env });
  assert.equal(signer(sign(home, own))[0], "CN=Me");
  const wrong = { ...own, ANDROID_KEYSTORE_PASSWORD: "other words" };
  assert.throws(() => sign(home, wrong), /Check its password and alias/);
});

test("a wrong or incomplete SDK is explained, one lack at a time", (t) => {
  const sdk = join(temporaryFolder(t), "the sdk");
  const env = { PATH: process.env.PATH, HOME: dirname(sdk), ANDROID_HOME: sdk };
  const build = () => tool("platform/android/build.sh", [], { env });
  const add = (path) => {
    mkdirSync(dirname(join(sdk, path)), { recursive: true });
    writeFileSync(join(sdk, path), "");
  };
  assert.throws(build, /ANDROID_HOME is .*the sdk, which is not a folder/);
  add("build-tools/9.0.0/aapt");
  assert.throws(build, /sdkmanager 'platforms;android-35'/);
  add("platforms/android-35/android.jar");
  assert.throws(build, /sdkmanager 'build-tools;35.0.0'/);
  for (const name of ["aapt", "aapt2", "apksigner", "d8", "zipalign"]) {
    add(`build-tools/36.1.0/${name}`);
  }
  assert.throws(build, /sdkmanager 'ndk;/);
});
