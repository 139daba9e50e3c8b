//! The player's choices that hold for every game.

use crate::file::{FileError, FileKind, Writer};
use crate::game::Comfort;
use crate::settings::{Kind, Setting, Settings};
use alloc::vec::Vec;

const PERCENT: Kind = Kind::whole(0, 100, 5);
const SWITCH: Kind = Kind::whole(0, 1, 1);
/// They are stored as settings are, by key, so that one can be added.
const TABLE: &[Setting] = &[
    Setting::new("volume", "", PERCENT, &[100]),
    Setting::new("music", "", PERCENT, &[90]),
    Setting::new("effects", "", PERCENT, &[90]),
    Setting::new("reduced_motion", "", SWITCH, &[0]),
    Setting::new("shake", "", SWITCH, &[1]),
    Setting::new("vibration", "", SWITCH, &[1]),
    Setting::new("fullscreen", "", SWITCH, &[0]),
    Setting::new("soundtrack", "", SWITCH, &[1]),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Options {
    /// Scales both music and effects.
    pub volume_percent: i32,
    pub music_percent: i32,
    pub effects_percent: i32,
    pub comfort: Comfort,
    pub vibration: bool,
    pub fullscreen: bool,
    /// Music is on. Turning it off leaves its volume for when it returns.
    pub soundtrack: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self::from_settings(&Settings::new(TABLE))
    }
}

impl Options {
    pub(super) fn parse(file: &[u8]) -> Result<Self, FileError> {
        let mut settings = Settings::new(TABLE);
        FileKind::Options.read(file, |reader| reader.settings(&mut settings))?;
        Ok(Self::from_settings(&settings))
    }

    pub(super) fn file(&self) -> Vec<u8> {
        let Self { comfort, vibration, fullscreen, soundtrack, .. } = *self;
        let percents = [self.volume_percent, self.music_percent, self.effects_percent];
        let switches = [comfort.reduced_motion, comfort.shake, vibration, fullscreen, soundtrack];
        let values = percents.into_iter().chain(switches.map(i32::from));
        let (mut settings, mut out) = (Settings::new(TABLE), Writer::default());
        values.enumerate().for_each(|(index, value)| settings.adjust(index, 0, value));
        out.settings(&settings);
        FileKind::Options.seal(&out.0)
    }

    fn from_settings(settings: &Settings) -> Self {
        let is_on = |key| settings.whole(key) == 1;
        Self {
            volume_percent: settings.whole("volume"),
            music_percent: settings.whole("music"),
            effects_percent: settings.whole("effects"),
            comfort: Comfort { reduced_motion: is_on("reduced_motion"), shake: is_on("shake") },
            vibration: is_on("vibration"),
            fullscreen: is_on("fullscreen"),
            soundtrack: is_on("soundtrack"),
        }
    }
}
