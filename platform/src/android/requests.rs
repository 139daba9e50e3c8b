//! What the program asks of Java. Requests wait for the end of the frame, so that Java is never
//! called while the program is borrowed, and is free to call back.

use jni::JNIEnv;
use jni::errors::Result;
use jni::objects::JObject;
use std::cell::RefCell;

pub(super) enum Request {
    /// For so many milliseconds.
    Vibrate(u32),
    Export {
        name: String,
        file: Vec<u8>,
    },
    Import,
    Copy(String),
    Paste,
}

thread_local! {
    static WAITING: RefCell<Vec<Request>> = const { RefCell::new(Vec::new()) };
}

pub(super) fn post(request: Request) {
    WAITING.with_borrow_mut(|waiting| waiting.push(request));
}

/// Hands every waiting request to `host`, an `Engine.Host`.
pub(super) fn send(env: &mut JNIEnv<'_>, host: &JObject<'_>) -> Result<()> {
    for request in WAITING.take() {
        match request {
            Request::Vibrate(milliseconds) => {
                env.call_method(host, "vibrate", "(J)V", &[i64::from(milliseconds).into()])
            }
            Request::Export { name, file } => {
                let (name, file) = (env.new_string(name)?, env.byte_array_from_slice(&file)?);
                let arguments = [(&name).into(), (&file).into()];
                env.call_method(host, "exportFile", "(Ljava/lang/String;[B)V", &arguments)
            }
            Request::Import => env.call_method(host, "importFile", "()V", &[]),
            Request::Copy(text) => {
                let text = env.new_string(text)?;
                env.call_method(host, "copyText", "(Ljava/lang/String;)V", &[(&text).into()])
            }
            Request::Paste => env.call_method(host, "pasteText", "()V", &[]),
        }?;
    }
    Ok(())
}
