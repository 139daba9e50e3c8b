//! Stands in for the NDK's libunwind. Rust's ready-made std refers to it, but the app aborts on a
//! panic, so all that can be asked for is a backtrace.
#![no_std]

const END_OF_STACK: i32 = 5;

unsafe extern "C" {
    safe fn abort() -> !;
}

/// Finds no frames.
#[unsafe(no_mangle)]
extern "C" fn _Unwind_Backtrace(_visit: *const (), _state: *mut ()) -> i32 {
    END_OF_STACK
}

macro_rules! never_called {
    ($($name:ident)*) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $name() -> ! {
            abort()
        }
    )*};
}

never_called! {
    _Unwind_FindEnclosingFunction _Unwind_GetCFA _Unwind_GetDataRelBase _Unwind_GetIP
    _Unwind_GetIPInfo _Unwind_GetLanguageSpecificData _Unwind_GetRegionStart
    _Unwind_GetTextRelBase _Unwind_Resume _Unwind_SetGR _Unwind_SetIP
}
