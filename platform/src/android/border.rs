//! Every call from Java, whose side is `Engine.java`. The calls to it are in `requests`.
//!
//! SAFETY, for each exported symbol: its name is the one that the JVM derives from the Java
//! declaration, so nothing else has it, and its parameters are that declaration's.
#![allow(unsafe_code, reason = "this is the border")]

use super::app::App;
use super::screen::Window;
use super::{CAN_VIBRATE, keys, log, requests};
use jni::JNIEnv;
use jni::objects::{JByteArray, JClass, JObject, JString};
use jni::sys::{JNI_FALSE, jboolean, jfloat, jint};
use pentacade_core::file::FileKind;
use pentacade_core::input::{InputEvent, PointerId};
use pentacade_core::math::vec2;
use pentacade_core::shell::{Delivery, Host, Shell};
use pentacade_core::ui::Display;
use std::cell::RefCell;
use std::panic;
use std::path::Path;

/// The type of `pentacade_build_shell`, which the app's library must define without mangling.
pub type BuildShell = fn(&mut dyn Host) -> Shell;

// SAFETY: its definition is checked against `BuildShell`.
unsafe extern "Rust" {
    safe fn pentacade_build_shell(host: &mut dyn Host) -> Shell;
}

thread_local! {
    static APP: RefCell<Option<App>> = const { RefCell::new(None) };
}

fn with_app<T>(act: impl FnOnce(&mut App) -> T) -> T {
    APP.with_borrow_mut(|app| act(app.as_mut().expect("Engine.start comes first, on this thread")))
}

fn input(event: InputEvent) {
    with_app(|app| app.shell.input(event));
}

fn text(env: &mut JNIEnv<'_>, string: &JString<'_>) -> String {
    env.get_string(string).expect("Java passes a string").into()
}

/// The library would not link without it, though only miniquad's own Activity calls it.
// SAFETY: miniquad declares this name, and leaves it undefined.
#[unsafe(no_mangle)]
extern "C" fn quad_main() {}

#[unsafe(export_name = "Java_org_pentacade_Engine_start")]
extern "system" fn start(
    mut env: JNIEnv<'_>,
    _: JClass<'_>,
    folder: JString<'_>,
    can_vibrate: jboolean,
    reduce_motion: jboolean,
) {
    // One program, and so one mixer, serves every Activity of the process.
    if APP.with_borrow(Option::is_some) {
        return;
    }
    panic::set_hook(Box::new(|panic| log::error(panic)));
    CAN_VIBRATE.set(can_vibrate != JNI_FALSE);
    let mut app = App::new(Path::new(&text(&mut env, &folder)), pentacade_build_shell);
    if reduce_motion != JNI_FALSE {
        app.shell.reduce_motion();
    }
    APP.set(Some(app));
}

#[unsafe(export_name = "Java_org_pentacade_Engine_resume")]
extern "system" fn resume(_: JNIEnv<'_>, _: JClass<'_>) {
    with_app(App::resume);
}

#[unsafe(export_name = "Java_org_pentacade_Engine_pause")]
extern "system" fn pause(_: JNIEnv<'_>, _: JClass<'_>) {
    with_app(App::pause);
}

#[unsafe(export_name = "Java_org_pentacade_Engine_setFocused")]
extern "system" fn set_focused(_: JNIEnv<'_>, _: JClass<'_>, focused: jboolean) {
    input(if focused == JNI_FALSE { InputEvent::FocusLost } else { InputEvent::FocusGained });
}

#[unsafe(export_name = "Java_org_pentacade_Engine_setSurface")]
extern "system" fn set_surface(env: JNIEnv<'_>, _: JClass<'_>, surface: JObject<'_>) {
    // SAFETY: Java declares it a `Surface`.
    let window = if surface.is_null() { None } else { unsafe { Window::of(&env, &surface) } };
    with_app(|app| app.set_window(window));
}

#[unsafe(export_name = "Java_org_pentacade_Engine_setDisplay")]
extern "system" fn set_display(
    _: JNIEnv<'_>,
    _: JClass<'_>,
    width: jint,
    height: jint,
    density: jfloat,
    left: jint,
    top: jint,
    right: jint,
    bottom: jint,
) {
    let mut display = Display::new(vec2(width as f32, height as f32), density);
    display.insets = [left, top, right, bottom].map(|pixels| pixels as f32 / density);
    with_app(|app| app.display = display);
}

#[unsafe(export_name = "Java_org_pentacade_Engine_frame")]
extern "system" fn frame(mut env: JNIEnv<'_>, _: JClass<'_>, host: JObject<'_>) -> jboolean {
    let wants_another = with_app(App::frame);
    // The exception behind an error is still pending, and Java throws it on return.
    requests::send(&mut env, &host).unwrap_or_else(|error| log::error(&error));
    wants_another.into()
}

#[unsafe(export_name = "Java_org_pentacade_Engine_touch")]
extern "system" fn touch(
    _: JNIEnv<'_>,
    _: JClass<'_>,
    phase: jint,
    id: jint,
    x: jfloat,
    y: jfloat,
) {
    let (finger, position) = (PointerId::Finger(id.unsigned_abs().into()), vec2(x, y));
    input(match phase {
        0 => InputEvent::PointerDown(finger, position),
        1 => InputEvent::PointerMove(finger, position),
        2 => InputEvent::PointerUp(finger, position),
        3 => InputEvent::PointerCancel(finger),
        _ => panic!("a touch has no phase {phase}"),
    });
}

#[unsafe(export_name = "Java_org_pentacade_Engine_key")]
extern "system" fn key(_: JNIEnv<'_>, _: JClass<'_>, code: jint, down: jboolean) -> jboolean {
    let event = if down == JNI_FALSE { InputEvent::KeyUp } else { InputEvent::KeyDown };
    keys::translate(code).map(|key| input(event(key))).is_some().into()
}

#[unsafe(export_name = "Java_org_pentacade_Engine_type")]
extern "system" fn type_character(_: JNIEnv<'_>, _: JClass<'_>, character: jint) {
    // A dead key's accent comes with the top bit set, and so is no character.
    if let Some(typed) = char::from_u32(character as u32).filter(|typed| !typed.is_control()) {
        input(InputEvent::Text(typed));
    }
}

#[unsafe(export_name = "Java_org_pentacade_Engine_canGoBack")]
extern "system" fn can_go_back(_: JNIEnv<'_>, _: JClass<'_>) -> jboolean {
    with_app(|app| app.shell.can_go_back()).into()
}

#[unsafe(export_name = "Java_org_pentacade_Engine_goBack")]
extern "system" fn go_back(_: JNIEnv<'_>, _: JClass<'_>) {
    input(InputEvent::Back);
}

#[unsafe(export_name = "Java_org_pentacade_Engine_largestImport")]
extern "system" fn largest_import(_: JNIEnv<'_>, _: JClass<'_>) -> jint {
    FileKind::Export.max_bytes().try_into().expect("an export fits in a Java array")
}

#[unsafe(export_name = "Java_org_pentacade_Engine_deliver")]
extern "system" fn deliver(
    mut env: JNIEnv<'_>,
    _: JClass<'_>,
    name: JString<'_>,
    file: JByteArray<'_>,
) {
    let name = text(&mut env, &name);
    let bytes = env.convert_byte_array(file).expect("Java passes an array");
    with_app(|app| app.machine.delivery = Some(Ok(Delivery { name, bytes })));
}

#[unsafe(export_name = "Java_org_pentacade_Engine_refuseImport")]
extern "system" fn refuse_import(mut env: JNIEnv<'_>, _: JClass<'_>, reason: JString<'_>) {
    with_app(|app| app.machine.delivery = Some(Err(text(&mut env, &reason))));
}

#[unsafe(export_name = "Java_org_pentacade_Engine_reportExport")]
extern "system" fn report_export(mut env: JNIEnv<'_>, _: JClass<'_>, outcome: JString<'_>) {
    with_app(|app| app.shell.report_export(text(&mut env, &outcome)));
}

#[unsafe(export_name = "Java_org_pentacade_Engine_paste")]
extern "system" fn paste(mut env: JNIEnv<'_>, _: JClass<'_>, pasted: JString<'_>) {
    with_app(|app| app.machine.pasted = Some(text(&mut env, &pasted)));
}

#[unsafe(export_name = "Java_org_pentacade_Engine_status")]
extern "system" fn status<'a>(env: JNIEnv<'a>, _: JClass<'a>) -> JString<'a> {
    // Null goes with a pending exception, which Java throws on return.
    env.new_string(with_app(|app| app.shell.status().to_string())).unwrap_or_default()
}
