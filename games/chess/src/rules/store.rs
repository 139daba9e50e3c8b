//! Saving, loading and hashing. A game is stored as its start, in position text, and its moves.

use super::protocol::PieceCode;
use super::tuning::{MAX_PLIES, MAX_POSITION_BYTES};
use super::{Battle, Config, End, Game, Hint, Journey, Lobby, Table, Thinker};
use alloc::string::ToString;
use alloc::vec::Vec;
use pentacade_chess_board::{Bitboard, Layout, Move, Position, Side};
use pentacade_core::file::{Damaged, Reader, Writer};
use pentacade_core::hash::StateHasher;
use pentacade_core::rng::Rng;
use pentacade_core::settings::Settings;

/// The ends that the moves do not show.
const RULINGS: [End; 5] = [
    End::Resigned(Side::White),
    End::Resigned(Side::Black),
    End::Nightfall(None),
    End::Nightfall(Some(Side::White)),
    End::Nightfall(Some(Side::Black)),
];

impl Hint {
    /// A move's bits, or one of two values that no move has.
    fn code(self) -> u32 {
        match self {
            Self::Unasked => 0,
            Self::Asked => 1 << 16,
            Self::Given(hint) => hint.bits().into(),
        }
    }
}

impl Table {
    pub(super) fn write(&self, out: &mut Writer) {
        let Lobby { layout, pasted, is_custom, spelled } = &self.lobby;
        out.value(&self.journey.is_some());
        self.journey.iter().for_each(|journey| journey.save(out));
        self.rng.save(out);
        out.value(&layout.pieces.map(PieceCode::of));
        out.value(&(layout.turn as u8, layout.castling.0, *is_custom));
        write_bytes(out, pasted.as_ref().map(ToString::to_string).unwrap_or_default().as_bytes());
        write_bytes(out, spelled);

        out.value(&self.game.is_some());
        if let Some(Game { player, seed, is_helped, hint }) = self.game {
            write_bytes(out, self.battle.start().to_string().as_bytes());
            out.count(self.battle.plies().len());
            self.battle.plies().iter().for_each(|ply| out.value(&ply.chosen.bits()));
            out.value(&self.ruling());
            out.value(&(player as u8, seed, is_helped, hint.code()));
        }
        self.thinker.save(out);
    }

    pub(super) fn read(
        seed: u64,
        settings: &Settings,
        reader: &mut Reader<'_>,
    ) -> Result<Self, Damaged> {
        let journey = reader.value::<bool>()?.then(|| Journey::load(seed, reader)).transpose()?;
        let config = Config::of(settings, journey.is_some());
        let (rng, lobby) = (Rng::load(reader)?, read_lobby(reader)?);
        let (mut battle, mut game) = (Battle::new(Position::start()), None);
        if reader.value()? {
            read_battle(reader, &mut battle)?;
            let (player, seed, is_helped) = (read_side(reader)?, reader.value()?, reader.value()?);
            let hint = match reader.within(..=Hint::Asked.code())? {
                0 => Hint::Unasked,
                _ if !config.is_hot_seat && battle.position().turn() != player => {
                    return Err(Damaged);
                }
                code => u16::try_from(code)
                    .map_or(Ok(Hint::Asked), |bits| legal(&battle, bits).map(Hint::Given))?,
            };
            game = Some(Game { player, seed, is_helped, hint });
        }
        let mut table = Self { config, rng, lobby, battle, game, thinker: Thinker::new(), journey };
        Damaged::unless(table.journey.is_none() || table.is_battle_its_fight())?;
        let fight = table.fight();
        let question = game.and_then(|game| game.question(&config, fight, &table.battle));
        table.thinker.load(question, reader)?;
        Ok(table)
    }

    fn is_battle_its_fight(&self) -> bool {
        let is_ordinary = |game: Game| game.player == Side::White && game.hint == Hint::Unasked;
        let is_settled = self.fight().map(|fight| fight.spoils.is_some());
        self.game.is_none_or(is_ordinary)
            && is_settled == self.battle().map(|it| it.end().is_some())
    }

    pub(super) fn add_to(&self, hasher: &mut StateHasher) {
        let add_position = |hasher: &mut StateHasher, position: &Position| {
            hasher.uint(position.hash());
            hasher.uint(position.quiet_turns());
            hasher.uint(position.move_number());
        };
        let Lobby { layout, pasted, is_custom, spelled } = &self.lobby;
        self.journey.iter().for_each(|journey| journey.hash(hasher));
        self.rng.hash(hasher);
        layout.pieces.iter().for_each(|&piece| hasher.uint(PieceCode::of(piece).0));
        [layout.turn as u64, layout.castling.0, (*is_custom).into()]
            .into_iter()
            .for_each(|it| hasher.uint(it));
        pasted.iter().for_each(|position| add_position(hasher, position));
        hasher.bytes(spelled);
        if let Some(Game { player, seed, is_helped, hint }) = self.game {
            add_position(hasher, self.battle.start());
            self.battle.plies().iter().for_each(|ply| hasher.uint(ply.chosen.bits()));
            hasher.uint(self.ruling());
            [player as u64, seed, is_helped.into(), hint.code().into()]
                .into_iter()
                .for_each(|it| hasher.uint(it));
        }
        hasher.uint(self.thinker.ticks());
    }

    /// The place in [`RULINGS`] of how the game ended, from 1, or else 0.
    fn ruling(&self) -> u8 {
        RULINGS.iter().position(|&end| Some(end) == self.battle.end()).map_or(0, |it| it as u8 + 1)
    }
}

fn write_bytes(out: &mut Writer, bytes: &[u8]) {
    out.count(bytes.len());
    bytes.iter().for_each(|byte| out.value(byte));
}

fn read_bytes(reader: &mut Reader<'_>) -> Result<Vec<u8>, Damaged> {
    (0..reader.count(MAX_POSITION_BYTES)?).map(|_| reader.value()).collect()
}

/// No text stands for no position.
fn read_position(reader: &mut Reader<'_>) -> Result<Option<Position>, Damaged> {
    let bytes = read_bytes(reader)?;
    let position = || str::from_utf8(&bytes).ok()?.parse().ok();
    (!bytes.is_empty()).then(|| position().ok_or(Damaged)).transpose()
}

fn read_side(reader: &mut Reader<'_>) -> Result<Side, Damaged> {
    Ok(Side::BOTH[usize::from(reader.within(..2_u8)?)])
}

fn read_lobby(reader: &mut Reader<'_>) -> Result<Lobby, Damaged> {
    let mut layout = Layout::EMPTY;
    for piece in &mut layout.pieces {
        *piece = reader.value::<PieceCode>()?.read().ok_or(Damaged)?;
    }
    (layout.turn, layout.castling) = (read_side(reader)?, Bitboard(reader.value()?));
    let mut lobby = Lobby::new(layout);
    (lobby.is_custom, lobby.pasted) = (reader.value()?, read_position(reader)?);
    lobby.spelled.extend(read_bytes(reader)?);
    Ok(lobby)
}

fn read_battle(reader: &mut Reader<'_>, battle: &mut Battle) -> Result<(), Damaged> {
    battle.restart(read_position(reader)?.ok_or(Damaged)?);
    for _ in 0..reader.count(MAX_PLIES)? {
        battle.play(legal(battle, reader.value()?)?);
    }
    if let Some(ruling) = reader.within(..=RULINGS.len() as u8)?.checked_sub(1) {
        battle.conclude(RULINGS[usize::from(ruling)]);
    }
    Ok(())
}

fn legal(battle: &Battle, bits: u16) -> Result<Move, Damaged> {
    let chosen = Move::from_bits(bits);
    (battle.end().is_none() && battle.position().allows(chosen)).then_some(chosen).ok_or(Damaged)
}
