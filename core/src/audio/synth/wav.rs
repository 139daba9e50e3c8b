//! 16-bit stereo WAV, the one uncompressed format that every speaker reads.

use super::{BLOCK_FRAMES, BLOCKS_PER_BUFFER, Rendered, StereoBlock, peak_of};
use crate::audio::SAMPLE_RATE;
use alloc::vec;
use alloc::vec::Vec;

const HEADER_BYTES: usize = 44;
const FRAME_BYTES: usize = 4;
const BLOCK_BYTES: usize = BLOCK_FRAMES * FRAME_BYTES;
const FULL_SCALE: f32 = i16::MAX as f32;

#[derive(Debug)]
pub(super) struct Encoder {
    gain: f32,
    bytes: Vec<u8>,
    /// The largest sample of each device buffer.
    peaks: Vec<f32>,
}

impl Encoder {
    /// Begins a file of `block_count` blocks, which will be scaled by `gain`.
    pub fn new(block_count: usize, gain: f32) -> Self {
        const FORMAT_BYTES: u32 = 16;
        const PCM: u16 = 1;
        const CHANNELS: u16 = 2;
        const RATE: u32 = SAMPLE_RATE as u32;
        let data_bytes = block_count * BLOCK_BYTES;
        let mut bytes = Vec::with_capacity(HEADER_BYTES + data_bytes);
        bytes.extend(b"RIFF");
        bytes.extend(((HEADER_BYTES - 8 + data_bytes) as u32).to_le_bytes());
        bytes.extend(b"WAVEfmt ");
        bytes.extend(FORMAT_BYTES.to_le_bytes());
        bytes.extend(PCM.to_le_bytes());
        bytes.extend(CHANNELS.to_le_bytes());
        bytes.extend(RATE.to_le_bytes());
        bytes.extend((RATE * FRAME_BYTES as u32).to_le_bytes());
        bytes.extend((FRAME_BYTES as u16).to_le_bytes());
        bytes.extend((i16::BITS as u16).to_le_bytes());
        bytes.extend(b"data");
        bytes.extend((data_bytes as u32).to_le_bytes());
        Self { gain, bytes, peaks: vec![0.0; block_count.div_ceil(BLOCKS_PER_BUFFER)] }
    }

    pub fn blocks_written(&self) -> usize {
        (self.bytes.len() - HEADER_BYTES) / BLOCK_BYTES
    }

    pub fn write(&mut self, block: &StereoBlock) {
        let buffer = self.blocks_written() / BLOCKS_PER_BUFFER;
        self.peaks[buffer] = self.peaks[buffer].max(peak_of(block) * self.gain);

        let encode = |sample: f32| {
            let scaled = sample * self.gain * FULL_SCALE;
            ((scaled + 0.5f32.copysign(scaled)) as i16).to_le_bytes()
        };
        let mut frames = [[[0; 2]; 2]; BLOCK_FRAMES];
        for (index, frame) in frames.iter_mut().enumerate() {
            *frame = [encode(block[0][index]), encode(block[1][index])];
        }
        self.bytes.extend_from_slice(frames.as_flattened().as_flattened());
    }

    pub fn finish(mut self) -> Rendered {
        let mut to_come = 0.0;
        for peak in self.peaks.iter_mut().rev() {
            to_come = peak.max(to_come);
            *peak = to_come;
        }
        Rendered { wav: self.bytes, peaks_to_come: self.peaks }
    }
}

/// The left and the right samples of a file that [`Encoder`] made.
pub fn decode(wav: &[u8]) -> [Vec<f32>; 2] {
    let (frames, _) = wav[HEADER_BYTES..].as_chunks::<FRAME_BYTES>();
    [0, 2].map(|at| {
        let sample = |frame: &[u8; FRAME_BYTES]| i16::from_le_bytes([frame[at], frame[at + 1]]);
        frames.iter().map(|frame| f32::from(sample(frame)) / FULL_SCALE).collect()
    })
}
