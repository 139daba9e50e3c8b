//! Saves put together by hand, so that an arranged scene can be played by a session, or damaged.

use super::store::Sink;
use super::*;
use pentacade_core::file::FileError;
use pentacade_core::session::{Session, Setup, Simulation};

/// The bytes before a save's payload, and after the run when a person plays. See `docs/formats.md`.
const ENVELOPE: usize = 24;
const NO_BOT: [u8; 5] = [0; 5];

#[derive(Clone, Copy, Debug)]
pub enum Field {
    Byte(u8),
    Word(u32),
    Float(f32),
}

impl Sink for Vec<Field> {
    fn byte(&mut self, value: u8) {
        self.push(Field::Byte(value));
    }

    fn word(&mut self, value: u32) {
        self.push(Field::Word(value));
    }

    fn float(&mut self, value: f32) {
        self.push(Field::Float(value));
    }

    /// A stream keeps its state to itself, so the copy goes on with another.
    fn rng(&mut self, rng: &Rng) {
        let mut rng = rng.clone();
        (0..4).for_each(|_| self.word(rng.bits()));
    }
}

pub fn fields_of(run: &Run) -> Vec<Field> {
    let mut fields = Vec::new();
    run.put(&mut fields);
    fields
}

pub fn bytes_of(fields: &[Field]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for field in fields {
        match *field {
            Field::Byte(value) => bytes.push(value),
            Field::Word(value) => bytes.extend(value.to_le_bytes()),
            Field::Float(value) => bytes.extend(value.to_le_bytes()),
        }
    }
    bytes
}

/// All of a save that comes before the run.
pub struct Head(Vec<u8>);

impl Head {
    pub fn of(scene: &Scene) -> Self {
        let game = Session::<Run>::new(Setup::new(scene.run.seed, scene.settings.clone()));
        let mut file = game.save();
        file.truncate(file.len() - NO_BOT.len() - bytes_of(&fields_of(game.rules())).len() - 4);
        Self(file)
    }

    /// Loads `run` from a file with a valid length and checksum.
    pub fn load(&self, run: &[u8], bot: Option<&'static str>) -> Result<Session<Run>, FileError> {
        let mut file = [&self.0[..], &(run.len() as u32).to_le_bytes(), run, &NO_BOT].concat();
        let (envelope, payload) = file.split_at_mut(ENVELOPE);
        let mut checksum = StateHasher::default();
        checksum.bytes(payload);
        envelope[12..16].copy_from_slice(&(payload.len() as u32).to_le_bytes());
        envelope[16..].copy_from_slice(&checksum.finish().to_le_bytes());
        Session::load(&file, bot)
    }
}

impl Scene {
    pub fn try_session(&self, bot: Option<&'static str>) -> Result<Session<Run>, FileError> {
        Head::of(self).load(&bytes_of(&fields_of(&self.run)), bot)
    }

    /// A session that goes on from here.
    #[track_caller]
    pub fn session(&self, bot: Option<&'static str>) -> Session<Run> {
        self.try_session(bot).unwrap()
    }
}
