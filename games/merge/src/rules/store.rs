//! Saving, loading and hashing a game.

use super::tuning::{MAX_HELD, REWARDS, UNDO_DEPTH, UNDOS};
use super::{Board, Cells, Config, Garden, Luck, Mode, Position, State};
use crate::settings::MAX_TIERS;
use arrayvec::ArrayVec;
use pentacade_core::file::{Damaged, Reader, Writer};
use pentacade_core::hash::StateHasher;
use pentacade_core::rng::Rng;
use pentacade_core::settings::Settings;

impl Garden {
    pub(super) fn write(&self, out: &mut Writer) {
        // An edit may have changed the mode in the settings, but not that of the game.
        out.value(&(self.config.mode as u8, self.undos_left, self.over));
        self.now.write(out);
        out.count(self.history.len());
        self.history.iter().for_each(|state| state.write(out));
    }

    pub(super) fn read(
        seed: u64,
        settings: &Settings,
        reader: &mut Reader<'_>,
    ) -> Result<Self, Damaged> {
        let mode = *Mode::ALL.get(usize::from(reader.value::<u8>()?)).ok_or(Damaged)?;
        let config = Config::new(mode, settings);
        let undos_left = reader.within(..=if mode.has_extras() { UNDOS } else { 0 })?;
        let over: bool = reader.value()?;
        let now = State::read(&config, reader)?;
        Damaged::unless(over || !now.position.is_stuck(&config))?;
        let mut history = ArrayVec::new();
        for _ in 0..reader.count(UNDO_DEPTH)? {
            let earlier = State::read(&config, reader)?;
            Damaged::unless(!earlier.position.is_stuck(&config))?;
            history.push(earlier);
        }
        Ok(Self { seed, config, now, history, undos_left, over })
    }

    pub(super) fn digest(&self, hasher: &mut StateHasher) {
        self.config.hash(hasher);
        hasher.uint(self.undos_left);
        hasher.uint(self.over);
        hasher.uint(self.history.len() as u64);
        self.history.iter().chain([&self.now]).for_each(|state| state.digest(hasher));
    }
}

impl State {
    fn write(&self, out: &mut Writer) {
        let Position { board, points, best_tier, best_chain, held, next_reward } = self.position;
        out.value(&(points, self.moves, best_tier as u8, best_chain));
        out.value(&(held, next_reward as u8));
        (0..=best_tier).for_each(|tier| out.value(&board.items(tier).0));
        out.value(&(self.luck.next as u8));
        self.luck.items.save(out);
        self.luck.shuffles.save(out);
    }

    fn read(config: &Config, reader: &mut Reader<'_>) -> Result<Self, Damaged> {
        let (points, moves) = reader.value()?;
        let best_tier = reader.within(..config.tiers as u8)?.into();
        let best_chain = reader.within(..=MAX_TIERS as u32)?;
        let mut held = [0; _];
        for count in &mut held {
            *count = reader.within(..=if config.mode.has_extras() { MAX_HELD } else { 0 })?;
        }
        let next_reward = reader.within(..REWARDS.len() as u8)?.into();

        let mut board = Board::new(config.side);
        for tier in 0..=best_tier {
            let items = Cells(reader.value()?);
            Damaged::unless((items - board.empty()).is_empty())?;
            board.add(tier, items);
        }
        Damaged::unless(board.first_group(config.merge_count).is_none())?;

        let next = reader.within(config.dealt.start as u8..config.dealt.end as u8)?.into();
        let luck = Luck { next, items: Rng::load(reader)?, shuffles: Rng::load(reader)? };
        let position = Position { board, points, best_tier, best_chain, held, next_reward };
        Ok(Self { position, luck, moves })
    }

    fn digest(&self, hasher: &mut StateHasher) {
        let Position { board, points, best_tier, best_chain, held, next_reward } = self.position;
        [points, self.moves, best_chain]
            .into_iter()
            .chain(held)
            .for_each(|count| hasher.uint(count));
        hasher.bytes(&[best_tier, next_reward, self.luck.next].map(|index| index as u8));
        (0..=best_tier).for_each(|tier| hasher.uint(board.items(tier).0));
        self.luck.items.hash(hasher);
        self.luck.shuffles.hash(hasher);
    }
}
