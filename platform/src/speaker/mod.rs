//! The sound device, through quad-snd.

#[cfg(all(feature = "audio", not(target_arch = "wasm32")))]
#[path = "native.rs"]
mod device;
#[cfg(all(feature = "audio", target_arch = "wasm32"))]
#[path = "web.rs"]
mod device;
#[cfg(all(feature = "audio", not(target_arch = "wasm32")))]
mod health;

use pentacade_core::audio::Speaker;

/// Opens the default sound device. Call it once: the mixer lives as long as the process.
///
/// Where there is no device, nothing is printed and the speaker reports that it is not working.
pub(crate) fn open() -> Box<dyn Speaker> {
    #[cfg(feature = "audio")]
    return Box::new(device::Device::open());
    #[cfg(not(feature = "audio"))]
    Box::new(pentacade_core::audio::NoSpeaker)
}
