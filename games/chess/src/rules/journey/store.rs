//! A journey as a run of numbers, which is both saved and hashed. Each list begins with its length,
//! so a save still loads after records have been appended to the content.

use super::tuning::{DUNGEON_LIVES, MAX_COUNT, MAX_RESERVE};
use super::{Challenge, Fight, Journey, Land, SLOTS, Spoils, Stage};
use crate::content::{MobId, RegionId, TaleId};
use crate::rules::protocol::{self, PieceCode};
use pentacade_chess_board::{Abilities, Piece};
use pentacade_chess_search::Level;
use pentacade_core::file::{Damaged, Reader, Writer};
use pentacade_core::hash::StateHasher;
use pentacade_core::rng::Rng;

const STAGES: [Stage; 3] = [Stage::Untaken, Stage::Taken, Stage::Finished];
const CHALLENGES: [Challenge; 6] = {
    use Challenge::*;
    [Adventure(0), Adventure(1), Adventure(2), Dungeon, Chaos, Boss]
};

impl Journey {
    pub(in crate::rules) fn save(&self, out: &mut Writer) {
        self.rng.save(out);
        self.numbers(&mut |number| out.value(&number));
    }

    pub(in crate::rules) fn hash(&self, hasher: &mut StateHasher) {
        self.rng.hash(hasher);
        self.numbers(&mut |number| hasher.uint(number));
    }

    fn numbers(&self, put: &mut dyn FnMut(u64)) {
        let mut list = |numbers: &mut dyn ExactSizeIterator<Item = u64>| {
            put(numbers.len() as u64);
            numbers.for_each(&mut *put);
        };
        let tale = self.tale.map_or(0, |tale| tale.index() as u64 + 1);
        let (region, known) = (self.region.index() as u64, self.known.bits());
        list(&mut [region, tale, self.coins.into(), self.crows.into(), known].into_iter());
        list(&mut self.army.pieces.iter().map(|&piece| PieceCode::of(Some(piece)).0));
        list(&mut self.army.squares.iter().map(|square| square.index() as u64));
        list(&mut self.beaten.into_iter().map(u64::from));
        list(&mut self.deeds.into_iter().map(u64::from));
        list(&mut self.quests.into_iter().map(|stage| stage as u64));
        list(&mut self.earned.into_iter().map(u64::from));
        list(&mut self.lands.iter().map(|land| land.is_visited.into()));
        for land in self.lands.iter().filter(|land| land.is_visited) {
            let Land { materials, wins, dungeons, chaos_wins, room, falls, sold, .. } = *land;
            let small = [room, falls, sold].map(u32::from);
            let all = [materials, wins, dungeons, chaos_wins, small[0], small[1], small[2]];
            list(&mut all.into_iter().map(u64::from));
        }
        let fight = self.fight.map(|Fight { challenge, mob, level, .. }| {
            let challenge = CHALLENGES.iter().position(|&it| it == challenge).unwrap_or(0);
            [challenge as u64, mob.index() as u64, level.number().into()]
        });
        list(&mut fight.as_slice().as_flattened().iter().copied());
        let spoils = self.fight.and_then(|fight| fight.spoils).map(|it| {
            let [sold, stolen, dungeon, road] =
                [it.is_sold, it.is_stolen, it.ends_dungeon, it.opens_road].map(u64::from);
            let piece = PieceCode::of(it.piece).0;
            [it.coins.into(), it.materials.into(), piece, sold, stolen, dungeon, road]
        });
        list(&mut spoils.as_slice().as_flattened().iter().copied());
    }

    pub(in crate::rules) fn load(seed: u64, reader: &mut Reader<'_>) -> Result<Self, Damaged> {
        let mut journey = Self { rng: Rng::load(reader)?, ..Self::new(seed) };
        let [region, tale, coins, crows, known] = record(reader)?.ok_or(Damaged)?;
        journey.region = RegionId::new(small(region)?).ok_or(Damaged)?;
        let tale = small(tale)?.checked_sub(1);
        journey.tale = tale.map(|tale| TaleId::new(tale).ok_or(Damaged)).transpose()?;
        (journey.coins, journey.crows) = (count(coins)?, count(crows)?);
        journey.known = Abilities::from_bits(known).ok_or(Damaged)?;

        journey.army.pieces.clear();
        for _ in 0..reader.within(..=(SLOTS + MAX_RESERVE) as u64)? {
            journey.army.pieces.push(piece(reader.value()?)?.ok_or(Damaged)?);
        }
        let square = |index| protocol::square(small(index)?).ok_or(Damaged);
        fill(reader, &mut journey.army.squares, square)?;
        fill(reader, &mut journey.beaten, count)?;
        fill(reader, &mut journey.deeds, count)?;
        fill(reader, &mut journey.quests, |stage| pick(&STAGES, stage))?;
        fill(reader, &mut journey.earned, flag)?;
        fill(reader, &mut journey.lands, |it| {
            Ok(Land { is_visited: flag(it)?, ..Land::default() })
        })?;
        for (region, land) in RegionId::all().zip(&mut journey.lands).filter(|it| it.1.is_visited) {
            *land = read_land(reader)?;
            Damaged::unless(land.room < region.rooms && land.falls < DUNGEON_LIVES)?;
        }
        journey.fight = read_fight(reader)?;
        let is_sound = journey.army.is_sound()
            && journey.here().is_visited
            && journey.fight.is_none_or(|fight| fight.mob.home().0 == journey.region);
        Damaged::unless(is_sound).map(|()| journey)
    }
}

fn read_land(reader: &mut Reader<'_>) -> Result<Land, Damaged> {
    let [materials, wins, dungeons, chaos_wins, room, falls, sold] =
        record(reader)?.ok_or(Damaged)?;
    Ok(Land {
        is_visited: true,
        materials: count(materials)?,
        wins: count(wins)?,
        dungeons: count(dungeons)?,
        chaos_wins: count(chaos_wins)?,
        room: small(room)?,
        falls: small(falls)?,
        sold: small(sold)?,
    })
}

fn read_fight(reader: &mut Reader<'_>) -> Result<Option<Fight>, Damaged> {
    let (fight, spoils) = (record(reader)?, record(reader)?);
    let spoils = spoils.map(|[coins, materials, found, sold, stolen, dungeon, road]| {
        Ok(Spoils {
            coins: count(coins)?,
            materials: count(materials)?,
            piece: piece(found)?,
            is_sold: flag(sold)?,
            is_stolen: flag(stolen)?,
            ends_dungeon: flag(dungeon)?,
            opens_road: flag(road)?,
        })
    });
    let fight = fight.map(|[challenge, mob, level]| {
        Ok(Fight {
            challenge: pick(&CHALLENGES, challenge)?,
            mob: MobId::new(small(mob)?).ok_or(Damaged)?,
            level: Level::new(small(level)?),
            spoils: spoils.transpose()?,
        })
    });
    fight.transpose()
}

/// A list of exactly `N` numbers, or of none.
fn record<const N: usize>(reader: &mut Reader<'_>) -> Result<Option<[u64; N]>, Damaged> {
    match reader.value::<u64>()? {
        0 => Ok(None),
        length => Damaged::unless(length == N as u64).and_then(|()| reader.value().map(Some)),
    }
}

/// Reads a list into the start of `items`.
fn fill<T>(
    reader: &mut Reader<'_>,
    items: &mut [T],
    read: impl Fn(u64) -> Result<T, Damaged>,
) -> Result<(), Damaged> {
    let length = reader.within(..=items.len() as u64)? as usize;
    items[..length].iter_mut().try_for_each(|item| read(reader.value()?).map(|it| *item = it))
}

fn count(number: u64) -> Result<u32, Damaged> {
    Damaged::unless(number <= MAX_COUNT.into()).map(|()| number as u32)
}

fn small(number: u64) -> Result<u8, Damaged> {
    number.try_into().map_err(|_| Damaged)
}

fn flag(number: u64) -> Result<bool, Damaged> {
    pick(&[false, true], number)
}

fn pick<T: Copy>(values: &[T], number: u64) -> Result<T, Damaged> {
    values.get(usize::from(small(number)?)).copied().ok_or(Damaged)
}

fn piece(code: u64) -> Result<Option<Piece>, Damaged> {
    PieceCode(code).read().ok_or(Damaged)
}
