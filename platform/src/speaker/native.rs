//! Sound outside a browser.
//!
//! quad-snd decodes a file on the thread that loads it, which for a song takes several frames,
//! and allocates now and then as it plays. So a thread of our own makes every call to it.

use super::health;
use pentacade_core::audio::{Clip, Speaker};
use quad_snd::{AudioContext, PlaySoundParams, Sound};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;

/// Orders waiting for the thread. When full, the game waits, since a lost load or stop would
/// be wrong for good. That takes seconds of orders, and no decoding lasts so long.
const MAX_ORDERS: usize = 1024;

enum Order {
    Load(Vec<u8>),
    Unload(Clip),
    Play(Clip, PlaySoundParams),
    PlayInStep([Clip; 2]),
    SetGain(Clip, f32),
    Stop(Clip),
    #[cfg(target_os = "android")]
    SetSuspended(bool),
}

pub(super) struct Device {
    orders: SyncSender<Order>,
    clip_count: usize,
    /// Whether the thread was there to take the latest order.
    connected: bool,
}

impl Device {
    pub(super) fn open() -> Self {
        health::watch();
        let (orders, inbox) = sync_channel(MAX_ORDERS);
        let spawned = thread::Builder::new().name("speaker".into()).spawn(|| serve(inbox));
        Self { orders, clip_count: 0, connected: spawned.is_ok() }
    }

    fn send(&mut self, order: Order) {
        self.connected = self.orders.send(order).is_ok();
    }
}

fn serve(inbox: Receiver<Order>) {
    #[cfg_attr(not(target_os = "android"), expect(unused_mut))]
    let mut context = AudioContext::new();
    let mut sounds = Vec::new();
    for order in inbox {
        health::with_mixer(|| match order {
            Order::Load(wav) => sounds.push(Sound::load(&context, &wav)),
            Order::Unload(clip) => sounds[clip.0].delete(&context),
            Order::Play(clip, params) => _ = sounds[clip.0].play(&context, params),
            Order::PlayInStep(clips) => {
                for clip in clips {
                    sounds[clip.0].play(&context, PlaySoundParams { looped: true, volume: 0.0 });
                }
            }
            Order::SetGain(clip, gain) => sounds[clip.0].set_volume(&context, gain),
            Order::Stop(clip) => sounds[clip.0].stop(&context),
            #[cfg(target_os = "android")]
            Order::SetSuspended(true) => context.pause(),
            #[cfg(target_os = "android")]
            Order::SetSuspended(false) => context.resume(),
        });
    }
}

impl Speaker for Device {
    fn is_working(&self) -> bool {
        self.connected && health::mixer_is_alive()
    }

    fn load(&mut self, wav: Vec<u8>) -> Clip {
        self.send(Order::Load(wav));
        self.clip_count += 1;
        Clip(self.clip_count - 1)
    }

    fn unload(&mut self, clip: Clip) {
        self.send(Order::Unload(clip));
    }

    /// Orders are carried out in turn, so a play cannot overtake its load.
    fn is_ready(&self, _clip: Clip) -> bool {
        true
    }

    fn play(&mut self, clip: Clip, gain: f32) {
        self.send(Order::Play(clip, PlaySoundParams { looped: false, volume: gain }));
    }

    fn play_looped(&mut self, clip: Clip, gain: f32) {
        self.send(Order::Play(clip, PlaySoundParams { looped: true, volume: gain }));
    }

    /// Were the mixer to take a buffer between two orders, the clips would stay 93 ms apart.
    fn play_in_step(&mut self, clips: [Clip; 2]) {
        self.send(Order::PlayInStep(clips));
    }

    fn set_gain(&mut self, clip: Clip, gain: f32) {
        self.send(Order::SetGain(clip, gain));
    }

    fn stop(&mut self, clip: Clip) {
        self.send(Order::Stop(clip));
    }

    #[cfg(target_os = "android")]
    fn set_suspended(&mut self, suspended: bool) {
        self.send(Order::SetSuspended(suspended));
    }
}
