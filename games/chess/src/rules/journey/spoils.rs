//! What a battle comes to. It is settled in the tick in which the battle ends, and only then.

use super::trade::local_piece;
use super::tuning::*;
use super::{Challenge, Fight, Journey, News, add, power, selling_price};
use crate::content::{Deed, RegionId, TaleId};
use crate::rules::{Battle, End, Event};
use pentacade_chess_board::{Ending, Kind, MoveKind, Piece, Position, Side};
use pentacade_core::queue::Queue;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spoils {
    pub coins: u32,
    pub materials: u32,
    pub piece: Option<Piece>,
    /// The piece did not fit in the reserve, and its price is among the coins.
    pub is_sold: bool,
    /// A crow took the loot, and left.
    pub is_stolen: bool,
    /// The dungeon is over: cleared after a win, and lost after a loss.
    pub ends_dungeon: bool,
    /// A boss has fallen for the first time.
    pub opens_road: bool,
}

impl Journey {
    pub(in crate::rules) fn settle(&mut self, battle: &Battle, events: &mut Queue<Event>) {
        let Some(fight) = self.fight else { return };
        self.record(battle);
        let mut spoils = Spoils::default();
        match battle.winner() {
            Some(Side::White) => self.win(fight, &mut spoils),
            Some(Side::Black) => self.lose(fight, &mut spoils),
            None => {}
        }
        match battle.winner() {
            Some(Side::Black) => {}
            _ if self.crows > 0 => {
                (self.crows, spoils.is_stolen) = (self.crows - 1, true);
                self.tally(Deed::Scattered, 1);
            }
            Some(Side::White) => self.plunder(fight, battle.start(), &mut spoils),
            None if has_fought(battle) => spoils.coins = self.region.purse * DRAW_PAY / 100,
            None => {}
        }
        self.pocket(&mut spoils);
        self.lands.iter_mut().for_each(|land| land.sold = 0);
        self.fight = Some(Fight { spoils: Some(spoils), ..fight });
        self.take_stock(events);
    }

    /// Leaves a battle that has been settled.
    pub(in crate::rules) fn withdraw(&mut self, events: &mut Queue<Event>) {
        let Some(fight) = self.fight.take() else { return };
        if self.region == RegionId::LAST && fight.spoils.is_some_and(|it| it.opens_road) {
            self.tale = Some(TaleId::ENDING);
        }
        events.push(Event::Journey(News::Returned(fight.challenge.site())));
    }

    fn record(&mut self, battle: &Battle) {
        let ours = battle.plies().iter().filter(|ply| ply.side == Side::White);
        let taken = |side| {
            let victims = battle.plies().iter().filter_map(|ply| ply.captured);
            victims.filter(|piece| piece.side == side).count()
        };
        let [our_worth, their_worth] = Side::BOTH.map(|side| power::of_side(battle.start(), side));
        let last_move = ours.clone().next_back().map_or(0, |ply| ply.number);
        let won = |how: bool| usize::from(how && battle.winner() == Some(Side::White));
        let deeds = [
            (Deed::Battles, 1),
            (Deed::Wins, won(true)),
            (Deed::Losses, usize::from(battle.winner() == Some(Side::Black))),
            (Deed::Checkmates, won(battle.end() == Some(End::OnBoard(Ending::Checkmate)))),
            (Deed::Flawless, won(taken(Side::White) == 0)),
            (Deed::Swift, won(last_move <= SWIFT_MOVES)),
            (Deed::Upsets, won(their_worth > our_worth)),
            (Deed::Captures, taken(Side::Black)),
            (Deed::Promotions, ours.clone().filter(|it| it.chosen.promotion().is_some()).count()),
            (Deed::Shots, ours.filter(|ply| ply.chosen.kind() == MoveKind::Shot).count()),
        ];
        deeds.into_iter().for_each(|(deed, amount)| self.tally(deed, amount as u32));
    }

    fn win(&mut self, fight: Fight, spoils: &mut Spoils) {
        spoils.opens_road = fight.mob.is_boss() && !self.has_beaten(fight.mob);
        add(&mut self.beaten[fight.mob.index()], 1);
        let (rooms, land) = (self.region.rooms, self.here_mut());
        add(&mut land.wins, 1);
        match fight.challenge {
            Challenge::Chaos => add(&mut land.chaos_wins, 1),
            Challenge::Dungeon if land.room + 1 < rooms => land.room += 1,
            Challenge::Dungeon => {
                let is_clean = land.falls == 0;
                (land.room, land.falls, spoils.ends_dungeon) = (0, 0, true);
                add(&mut land.dungeons, 1);
                self.tally(Deed::Dungeons, 1);
                self.tally(Deed::CleanDungeons, is_clean.into());
            }
            Challenge::Adventure(_) | Challenge::Boss => {}
        }
    }

    fn lose(&mut self, fight: Fight, spoils: &mut Spoils) {
        add(&mut self.crows, 1);
        let land = self.here_mut();
        land.falls += u8::from(fight.challenge == Challenge::Dungeon);
        if land.falls == DUNGEON_LIVES {
            (land.room, land.falls, spoils.ends_dungeon) = (0, 0, true);
        }
    }

    fn plunder(&mut self, fight: Fight, start: &Position, spoils: &mut Spoils) {
        let (pay, materials) = match fight.challenge {
            Challenge::Boss => (BOSS_PAY, CHEST_MATERIALS),
            Challenge::Dungeon if spoils.ends_dungeon => (100 + CHEST_PAY, CHEST_MATERIALS),
            Challenge::Dungeon => (100, 0),
            Challenge::Chaos => (CHAOS_PAY, CHAOS_MATERIALS),
            Challenge::Adventure(_) => (fight.mob.strength as u32, 0),
        };
        let luck = 100 - PAY_SPREAD + self.rng.below(2 * PAY_SPREAD + 1);
        spoils.coins = self.region.purse * pay * luck / 10_000;
        spoils.materials = materials + 1 + self.rng.below(2);
        spoils.piece = match () {
            () if spoils.ends_dungeon => Some(local_piece(self.region, &mut self.rng)),
            () if spoils.opens_road => defectors(start).max_by_key(|it| it.abilities.len()),
            () if self.rng.chance(DEFECTION) => {
                let index = self.rng.below(defectors(start).count().max(1) as u32);
                let keeps = self.rng.chance(KEEPS_ABILITIES);
                let piece = defectors(start).nth(index as usize);
                piece.map(|piece| if keeps { piece } else { Piece::new(Side::White, piece.kind) })
            }
            () => None,
        };
    }

    fn pocket(&mut self, spoils: &mut Spoils) {
        if let Some(piece) = spoils.piece.filter(|&it| self.army.pieces.try_push(it).is_err()) {
            (spoils.coins, spoils.is_sold) = (spoils.coins + selling_price(piece), true);
        }
        add(&mut self.coins, spoils.coins);
        add(&mut self.here_mut().materials, spoils.materials);
        self.tally(Deed::Earned, spoils.coins);
    }
}

/// A draw that was had for marking time pays nothing.
fn has_fought(battle: &Battle) -> bool {
    battle.position().army(Side::Black).len() < battle.start().army(Side::Black).len()
}

/// The enemy's pieces, as they would be in the player's army.
fn defectors(start: &Position) -> impl Iterator<Item = Piece> {
    let pieces = start.army(Side::Black).into_iter().filter_map(|square| start.piece_on(square));
    let pieces = pieces.filter(|it| it.kind != Kind::King);
    pieces.map(|piece| Piece { abilities: piece.abilities, ..Piece::new(Side::White, piece.kind) })
}
