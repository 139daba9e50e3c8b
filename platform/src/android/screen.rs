//! OpenGL ES 3 on a Java `Surface`, through EGL.
#![allow(unsafe_code, reason = "this is the border")]

use crate::renderer::Renderer;
use jni::objects::JObject;
use jni::{JNIEnv, sys};
use pentacade_core::draw::DrawList;
use pentacade_core::math::Vec2;
use std::ffi::{CString, c_char, c_void};
use std::ptr::{NonNull, null, null_mut};

type Handle = *mut c_void;

#[link(name = "android")]
unsafe extern "C" {
    fn ANativeWindow_fromSurface(env: *mut sys::JNIEnv, surface: sys::jobject) -> Handle;
    fn ANativeWindow_release(window: Handle);
}

#[link(name = "EGL")]
unsafe extern "C" {
    safe fn eglGetError() -> i32;
    fn eglGetDisplay(native: Handle) -> Handle;
    fn eglInitialize(display: Handle, major: *mut i32, minor: *mut i32) -> u32;
    fn eglChooseConfig(
        display: Handle,
        wishes: *const i32,
        configs: *mut Handle,
        capacity: i32,
        count: *mut i32,
    ) -> u32;
    fn eglGetConfigAttrib(display: Handle, config: Handle, name: i32, value: *mut i32) -> u32;
    fn eglCreateContext(display: Handle, config: Handle, share: Handle, with: *const i32)
    -> Handle;
    fn eglCreateWindowSurface(
        display: Handle,
        config: Handle,
        window: Handle,
        with: *const i32,
    ) -> Handle;
    fn eglMakeCurrent(display: Handle, draw: Handle, read: Handle, context: Handle) -> u32;
    fn eglGetProcAddress(name: *const c_char) -> Option<unsafe extern "C" fn()>;
    fn eglSwapBuffers(display: Handle, surface: Handle) -> u32;
    fn eglDestroySurface(display: Handle, surface: Handle) -> u32;
    fn eglDestroyContext(display: Handle, context: Handle) -> u32;
}

const BLUE_SIZE: i32 = 0x3022;
const GREEN_SIZE: i32 = 0x3023;
const RED_SIZE: i32 = 0x3024;
const NONE: i32 = 0x3038;
const RENDERABLE_TYPE: i32 = 0x3040;
const CONTEXT_CLIENT_VERSION: i32 = 0x3098;
const OPENGL_ES3_BIT: i32 = 0x40;

const CONFIG: [i32; 9] =
    [RENDERABLE_TYPE, OPENGL_ES3_BIT, RED_SIZE, 8, GREEN_SIZE, 8, BLUE_SIZE, 8, NONE];
const MAX_CONFIGS: usize = 256;
const CONTEXT: [i32; 3] = [CONTEXT_CLIENT_VERSION, 3, NONE];

/// A hold on the native side of a `Surface`.
pub(super) struct Window(NonNull<c_void>);

impl Window {
    /// `None` if the surface has been released already.
    ///
    /// # Safety
    ///
    /// `surface` must be an `android.view.Surface`.
    pub unsafe fn of(env: &JNIEnv<'_>, surface: &JObject<'_>) -> Option<Self> {
        // SAFETY: the caller's promise, and both references are live.
        let window = unsafe { ANativeWindow_fromSurface(env.get_raw(), surface.as_raw()) };
        NonNull::new(window).map(Self)
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        // SAFETY: this gives back the one hold that `of` took.
        unsafe { ANativeWindow_release(self.0.as_ptr()) };
    }
}

/// A renderer and the context that it lives in. There must be only one at a time.
pub(super) struct Screen {
    renderer: Renderer,
    context: Context,
}

impl Screen {
    pub fn open(window: &Window) -> Result<Self, String> {
        let context = Context::open(window)?;
        miniquad::gl::load_gl_funcs(|name| {
            let name = CString::new(name).ok()?;
            // SAFETY: the name ends in a zero.
            unsafe { eglGetProcAddress(name.as_ptr()) }
        });
        Ok(Self { renderer: Renderer::new(), context })
    }

    /// Whether art that `list` shows needs another frame.
    pub fn paint_gradually(&mut self, list: &DrawList) -> bool {
        self.renderer.paint_gradually(list)
    }

    pub fn show(&mut self, list: &DrawList, pixels: Vec2) -> Result<(), String> {
        self.renderer.render(list, pixels, None);
        // SAFETY: both handles last until the context is dropped.
        let swapped = unsafe { eglSwapBuffers(self.context.display, self.context.surface) };
        check("show a frame", swapped != 0)
    }
}

/// It is current on this thread for as long as it lasts.
struct Context {
    display: Handle,
    surface: Handle,
    context: Handle,
}

impl Context {
    fn open(window: &Window) -> Result<Self, String> {
        // SAFETY: every list ends in NONE, every handle is checked before its use, and EGL takes
        // its own hold on the window.
        unsafe {
            let display = eglGetDisplay(null_mut());
            check("start", eglInitialize(display, null_mut(), null_mut()) != 0)?;
            let config = choose_config(display)?;

            let mut opened = Self { display, surface: null_mut(), context: null_mut() };
            opened.context = eglCreateContext(display, config, null_mut(), CONTEXT.as_ptr());
            check("make a context", !opened.context.is_null())?;
            opened.surface = eglCreateWindowSurface(display, config, window.0.as_ptr(), null());
            check("use the window", !opened.surface.is_null())?;
            let Self { surface, context, .. } = opened;
            check("use the context", eglMakeCurrent(display, surface, surface, context) != 0)?;
            Ok(opened)
        }
    }
}

impl Drop for Context {
    /// The display stays initialised, since Android's own views share it.
    fn drop(&mut self) {
        // SAFETY: the handles are ours and are not used again. EGL refuses one that is null.
        unsafe {
            eglMakeCurrent(self.display, null_mut(), null_mut(), null_mut());
            eglDestroySurface(self.display, self.surface);
            eglDestroyContext(self.display, self.context);
        }
    }
}

/// The plainest format with 8-bit colour. EGL lists deeper ones first, which cost more to fill.
///
/// # Safety
///
/// `display` must be initialised.
unsafe fn choose_config(display: Handle) -> Result<Handle, String> {
    let (mut configs, mut count) = ([null_mut(); MAX_CONFIGS], 0);
    // SAFETY: the list ends in NONE, and EGL writes no more configurations than there is room for.
    unsafe {
        eglChooseConfig(
            display,
            CONFIG.as_ptr(),
            configs.as_mut_ptr(),
            MAX_CONFIGS as i32,
            &mut count,
        )
    };
    let is_plain = |&config: &Handle| {
        let mut red = 0;
        // SAFETY: the configuration is one of this display's.
        unsafe { eglGetConfigAttrib(display, config, RED_SIZE, &mut red) };
        red == 8
    };
    let found = configs.into_iter().take(count as usize).find(is_plain);
    found.ok_or_else(|| "this device has no OpenGL ES 3 with 8-bit colour".into())
}

fn check(action: &str, succeeded: bool) -> Result<(), String> {
    succeeded.then_some(()).ok_or_else(|| format!("EGL cannot {action}: {:#x}", eglGetError()))
}
