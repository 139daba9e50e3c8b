//! Reads the notation that [`Part::new`] describes.

use super::Part;
use alloc::vec::Vec;

/// The MIDI number of A4.
pub const CONCERT_A: u8 = 69;
/// The amplitude of a note marked `?`.
const SOFT: f32 = 0.5;

/// A note to be played. Times are in bars.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub start: f32,
    pub length: f32,
    /// As MIDI counts semitones.
    pub key: u8,
    pub force: f32,
}

#[derive(Clone, Copy)]
enum Pitch {
    Key(u8),
    /// An index into the chord of the moment.
    OfChord(usize),
}

/// The text of each bar.
pub fn bars(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split('|').filter(|bar| !bar.trim().is_empty())
}

/// The notes of `chords`, for [`read_part`] to look up.
pub fn read_chords(chords: &str) -> Vec<Note> {
    read(bars(chords).enumerate(), &[])
}

/// What `part` plays in a piece `bar_count` bars long, in order.
pub fn read_part(part: &Part, bar_count: usize, chords: &[Note]) -> Vec<Note> {
    let numbers = part.bars.start..part.bars.end.min(bar_count);
    read(numbers.zip(bars(part.notes).cycle()), chords)
}

fn read<'a>(bars: impl Iterator<Item = (usize, &'a str)>, chords: &[Note]) -> Vec<Note> {
    let mut notes: Vec<Note> = Vec::new();
    let mut first_held = 0;
    for (number, bar) in bars {
        let step_count = bar.split_ascii_whitespace().count() as f32;
        let length = 1.0 / step_count;
        for (index, step) in bar.split_ascii_whitespace().enumerate() {
            let start = number as f32 + index as f32 / step_count;
            if step == "-" {
                notes[first_held..].iter_mut().for_each(|note| note.length += length);
                continue;
            }
            first_held = notes.len();
            for word in step.split('+').filter(|&word| word != ".") {
                let (pitch, force) = read_word(word.as_bytes()).expect("a step is misspelt");
                let key = match pitch {
                    Pitch::Key(key) => key,
                    Pitch::OfChord(index) => chord_key(chords, start, index),
                };
                notes.push(Note { start, length, key, force });
            }
        }
    }
    notes
}

/// Note `index` of the latest chord to have begun by `time`.
fn chord_key(chords: &[Note], time: f32, index: usize) -> u8 {
    let begun = &chords[..chords.partition_point(|note| note.start <= time)];
    let chord = begun.chunk_by(|a, b| a.start == b.start).next_back().unwrap_or_default();
    chord.get(index).expect("a part asks for a note that its chord lacks").key
}

/// The pitch and force of a word such as `F#4?`.
const fn read_word(word: &[u8]) -> Option<(Pitch, f32)> {
    /// Semitones from C up to A, B, C and so on.
    const LETTERS: [u8; 7] = [9, 11, 0, 2, 4, 5, 7];
    let (name, force) = match word {
        [name @ .., b'?'] => (name, SOFT),
        name => (name, 1.0),
    };
    let pitch = match name {
        b"x" => Pitch::Key(CONCERT_A),
        [digit @ b'1'..=b'9'] => Pitch::OfChord((*digit - b'1') as usize),
        [letter @ b'A'..=b'G', accidental @ .., octave @ b'0'..=b'8'] => {
            let natural = 12 * (*octave - b'0' + 1) + LETTERS[(*letter - b'A') as usize];
            match accidental {
                b"" => Pitch::Key(natural),
                b"#" => Pitch::Key(natural + 1),
                b"b" => Pitch::Key(natural - 1),
                _ => return None,
            }
        }
        _ => return None,
    };
    Some((pitch, force))
}

/// Whether every word of `text` means something. Spelt out so that the compiler can run it.
pub const fn is_valid(text: &str) -> bool {
    let mut rest = text.as_bytes();
    while !rest.is_empty() {
        let mut length = 0;
        while length < rest.len() && !matches!(rest[length], b' ' | b'\n' | b'|' | b'+') {
            length += 1;
        }
        let (word, after) = rest.split_at(length);
        if !matches!(word, b"" | b"-" | b".") && read_word(word).is_none() {
            return false;
        }
        rest = if let [_separator, after @ ..] = after { after } else { after };
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The start, length and key of each note.
    fn played(part: Part, bar_count: usize, chords: &str) -> Vec<(f32, f32, u8)> {
        let notes = read_part(&part, bar_count, &read_chords(chords));
        notes.iter().map(|note| (note.start, note.length, note.key)).collect()
    }

    #[test]
    fn steps_share_their_bar_and_holds_cross_bar_lines() {
        assert_eq!(
            played(Part::new(&[], "C4 . - F#4+Bb4 | - A4"), 2, ""),
            [(0.0, 0.25, 60), (0.75, 0.75, 66), (0.75, 0.75, 70), (1.5, 0.5, 69)]
        );
    }

    #[test]
    fn a_pattern_repeats_through_its_bars_and_follows_the_chords() {
        assert_eq!(
            played(Part::new(&[], "1 2").during(1..3), 4, "C4+E4 | D4+F4 | E4+G4 F4+A4 | C4+E4"),
            [(1.0, 0.5, 62), (1.5, 0.5, 65), (2.0, 0.5, 64), (2.5, 0.5, 69)]
        );
    }

    #[test]
    fn a_question_mark_softens_one_note() {
        let notes = read_part(&Part::new(&[], "x? x"), 1, &[]);
        assert_eq!((notes[0].force, notes[1].force), (SOFT, 1.0));
    }

    #[test]
    fn misspelt_steps_are_refused() {
        assert!(is_valid("D4+F#4? - . x |\n 1+9"));
        for text in ["H4", "D", "d4", "D##4", "D44", "0", "?", "D4 --", "D4,E4"] {
            assert!(!is_valid(text), "{text}");
        }
    }
}
