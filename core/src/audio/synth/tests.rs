use super::*;
use crate::audio::{Layer, Part};
use crate::math::{TAU, sqrt};
use std::vec;

/// The left ear of one second of `notes`.
fn played(layer: Layer, notes: &'static str) -> Vec<f32> {
    let part = Part::new(vec![layer].leak(), notes);
    left_ear(Renderer::effect(&Effect::new(1.0, vec![part].leak()), 0))
}

fn left_ear(renderer: Renderer) -> Vec<f32> {
    let [left, _] = wav::decode(&renderer.finish().wav);
    left
}

/// The strength of one frequency, by a slow Fourier sum under a Hann window.
fn strength(samples: &[f32], hertz: f32) -> f32 {
    let tau = core::f64::consts::TAU;
    let (mut real, mut imaginary) = (0.0, 0.0);
    for (index, &sample) in samples.iter().enumerate() {
        let window = 1.0 - libm::cos(tau * index as f64 / samples.len() as f64);
        let (sin, cos) = libm::sincos(tau * index as f64 * f64::from(hertz / SAMPLE_RATE));
        real += f64::from(sample) * window * cos;
        imaginary += f64::from(sample) * window * sin;
    }
    sqrt((real * real + imaginary * imaginary) as f32) / samples.len() as f32
}

/// Asserts that the spectrum peaks within two cents of `hertz`.
fn assert_pitch(samples: &[f32], hertz: f32) {
    let at = |cents: f32| strength(samples, hertz * interval(cents / 100.0));
    assert!(at(0.0) > 0.001 && at(0.0) > at(-4.0).max(at(4.0)), "not at {hertz} Hz");
}

#[test]
fn every_pitched_wave_is_in_tune() {
    for layer in [Layer::SINE, Layer::SAW, Layer::SQUARE, Layer::PLUCK, Layer::fm(2.0, 1.0, 1.0)] {
        for (note, hertz) in [("A2", 110.0), ("C4", 261.63), ("F#6", 1479.98)] {
            assert_pitch(&played(layer, note), hertz);
        }
    }
}

#[test]
fn a_variant_is_transposed() {
    static EFFECT: Effect =
        Effect::new(0.5, &[Part::new(&[Layer::SINE], "A4")]).variants(&[0.0, 7.0]);
    assert_pitch(&left_ear(Renderer::effect(&EFFECT, 1)), 659.26);
}

#[test]
fn a_high_saw_does_not_fold_back_below_its_pitch() {
    let samples = played(Layer::SAW, "A6");
    // A plain ramp would put its 24th harmonic here, at -28 dB.
    let alias = strength(&samples, SAMPLE_RATE - 24.0 * 1760.0);
    assert!(alias < SILENCE * strength(&samples, 1760.0));
}

#[test]
fn a_low_pass_falls_twelve_decibels_an_octave() {
    let samples = played(Layer::SAW.low_pass(440.0), "A4");
    // The saw itself loses another six.
    let fall = strength(&samples, 1760.0) / strength(&samples, 3520.0);
    assert!((7.5..8.8).contains(&fall), "{fall}");
}

#[test]
fn the_fast_sine_agrees_with_libm() {
    for turns in (-3000..3000).map(|step| step as f32 / 997.0) {
        assert!((oscillator::sine(turns) - libm::sinf(turns * TAU)).abs() < 1e-4, "{turns}");
    }
}

const RINGING: &[Part] = &[
    Part::new(&[Layer::PLUCK.struck(0.002, 1.0)], "1 2").reverb(0.5),
    Part::new(&[Layer::NOISE.band_pass(3000.0, 1.0).struck(0.002, 0.1)], ". x").pan(1.0),
];
static SHORT_SONG: Song =
    Song { beats_per_minute: 200.0, beats_per_bar: &[5], chords: "C4+E4", parts: RINGING };

#[test]
fn rendering_in_slices_equals_rendering_whole() {
    let whole = Renderer::song(&SHORT_SONG).finish();
    for slice in [1, 37, 5000] {
        let mut renderer = Renderer::song(&SHORT_SONG);
        let sliced = (0..).find_map(|_| renderer.advance(&mut { slice }));
        assert!(sliced.as_ref() == Some(&whole), "slices of {slice}");
    }
}

#[test]
fn a_loop_is_the_nearest_whole_number_of_device_buffers() {
    // Five beats last 1.5 s, or 16.15 buffers.
    assert_eq!(left_ear(Renderer::song(&SHORT_SONG)).len(), 16 * 4096);
}

#[test]
fn what_rings_past_the_end_of_a_loop_sounds_at_its_start() {
    const LATE: &[Part] = &[Part::new(&[Layer::SINE.struck(0.002, 2.0)], ". . . A4")];
    let samples = left_ear(Renderer::song(&Song { parts: LATE, ..SHORT_SONG }));
    let across_the_seam = [&samples[samples.len() - 8192..], &samples[..8192]].concat();
    assert_pitch(&samples[..8192], 440.0);
    assert_pitch(&across_the_seam, 440.0);
}

#[test]
fn the_peaks_to_come_bound_the_rest_of_the_sound() {
    let rendered = Renderer::song(&SHORT_SONG).finish();
    let [left, right] = wav::decode(&rendered.wav);
    for (buffer, peak) in rendered.peaks_to_come.iter().enumerate() {
        let from = buffer * DEVICE_BUFFER_FRAMES;
        assert!((largest(&left[from..]).max(largest(&right[from..])) - peak).abs() < 1e-4);
    }
    assert_eq!(rendered.peaks_to_come.len(), 16);
}

#[test]
fn a_song_is_scaled_to_the_common_loudness_unless_its_peak_would_be_too_high() {
    const STEADY: &[Part] = &[Part::new(&[Layer::SINE], "A4")];
    const SPIKY: &[Part] = &[Part::new(&[Layer::SINE.struck(0.002, 0.05)], "A4")];
    let steady = left_ear(Renderer::song(&Song { parts: STEADY, ..SHORT_SONG }));
    assert!((sqrt(energy(&steady) / steady.len() as f32) / MUSIC_RMS - 1.0).abs() < 0.02);
    let spiky = left_ear(Renderer::song(&Song { parts: SPIKY, ..SHORT_SONG }));
    assert!((largest(&spiky) - MUSIC_PEAK).abs() < 1e-4);
}
