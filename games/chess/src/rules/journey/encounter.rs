//! Who the player meets, how strong they are, and the position that the battle starts from.

use super::raising::{draw_up, raise};
use super::tuning::{AMBUSH, FIRST_ROOM, POINT, ROOM_STEP, VETTING_NODES, WINS_FOR_BOSS};
use super::{Challenge, Denial, Journey, Spoils, power};
use crate::content::{Deed, MobId, RegionId};
use crate::rules::Thinker;
use crate::rules::armies::{can_mate_at_once, can_steal, castling_rights};
use pentacade_chess_board::{Kind, Layout, Piece, Position, Side, Square};
use pentacade_chess_search::Level;
use pentacade_core::rng::Rng;

/// What is tried, and how often, until there is a fair start.
const ATTEMPTS: [(Terms, u32); 4] = [
    (Terms { is_guarded: true, recalls_pawns: false, is_vetted: true }, 24),
    (Terms { is_guarded: false, recalls_pawns: false, is_vetted: true }, 40),
    (Terms { is_guarded: false, recalls_pawns: true, is_vetted: true }, 60),
    (Terms { is_guarded: false, recalls_pawns: true, is_vetted: false }, 200),
];

const ORDERLY_ATTEMPTS: u32 = 8;

#[derive(Clone, Copy)]
struct Terms {
    /// The player cannot win material at once either. Some armies always can.
    is_guarded: bool,
    /// The player's pawns start on their second rank after all.
    recalls_pawns: bool,
    /// A search finds no way for the enemy to win material by force.
    is_vetted: bool,
}

/// The battle that is on, or whose end is being looked at.
#[derive(Clone, Copy)]
pub struct Fight {
    pub challenge: Challenge,
    pub mob: MobId,
    /// Fixed at the start, so that no change of settings reaches it.
    pub level: Level,
    /// Set when it ends.
    pub spoils: Option<Spoils>,
}

impl Journey {
    pub fn opponent(&self, challenge: Challenge) -> Option<MobId> {
        let mobs = self.region.mobs;
        match challenge {
            Challenge::Adventure(index) => mobs.get(usize::from(index)).copied(),
            Challenge::Dungeon => Some(mobs[usize::from(self.here().room) % mobs.len()]),
            Challenge::Chaos => Some(mobs[self.count(Deed::Battles) as usize % mobs.len()]),
            Challenge::Boss => Some(self.region.boss),
        }
    }

    /// The power that the enemy will have, near enough, in points.
    pub fn threat(&self, challenge: Challenge) -> i32 {
        let region = self.region;
        let strength = match (challenge, self.opponent(challenge)) {
            (Challenge::Boss, _) | (_, None) => return boss_power(region),
            (Challenge::Dungeon, _) => FIRST_ROOM + ROOM_STEP * i32::from(self.here().room),
            (_, Some(mob)) => mob.strength,
        };
        let wanted = self.power(region) * region.difficulty * strength / 10_000;
        wanted.clamp(region.floor, region.ceiling)
    }

    /// How well the enemy will play, with `shift` added for the difficulty.
    pub fn level(&self, challenge: Challenge, shift: i8) -> Level {
        let is_boss = challenge == Challenge::Boss;
        let usual = if is_boss { self.region.boss_level } else { self.region.level };
        Level::new(usual.saturating_add_signed(shift))
    }

    pub fn is_boss_out(&self, region: RegionId) -> bool {
        self.land(region).wins >= WINS_FOR_BOSS
    }

    /// Starts a fight, and gives its position and the seed of the enemy's play.
    pub(in crate::rules) fn engage(
        &mut self,
        challenge: Challenge,
        shift: i8,
        thinker: &mut Thinker,
    ) -> Result<(Position, u64), Denial> {
        self.is_free()?;
        let mob = self.opponent(challenge).ok_or(Denial::NoSuchThing)?;
        if challenge == Challenge::Boss && !self.is_boss_out(self.region) {
            return Err(Denial::BossWaits);
        }
        let mut rng = self.rng.clone();
        let all =
            ATTEMPTS.into_iter().flat_map(|(terms, count)| (0..count).map(move |it| (terms, it)));
        let start = { all }.find_map(|(terms, attempt)| {
            let layout = self.arrange(challenge, mob, terms, attempt, &mut rng);
            vet(&layout, terms, thinker)
        });
        let start = start.ok_or(Denial::NoFairStart)?;
        let level = self.level(challenge, shift);
        (self.fight, self.rng) = (Some(Fight { challenge, mob, level, spoils: None }), rng);
        Ok((start, self.rng.bits().into()))
    }

    fn arrange(
        &self,
        challenge: Challenge,
        mob: MobId,
        terms: Terms,
        attempt: u32,
        rng: &mut Rng,
    ) -> Layout {
        let (mut layout, muster) = (Layout::EMPTY, self.region.muster);
        for (square, piece) in self.army.posts(muster) {
            let is_recalled = terms.recalls_pawns && piece.kind == Kind::Pawn;
            let square = if is_recalled { Square::at(square.file(), 1) } else { square };
            layout.pieces[square.index()] = Some(piece);
        }
        // Close order may leave the king no way out, and is then given up.
        let is_orderly =
            attempt < ORDERLY_ATTEMPTS && !matches!(challenge, Challenge::Adventure(_));
        if mob.is_boss() {
            for &(square, piece) in mob.posts {
                layout.pieces[square.index()] = Some(Piece { side: Side::Black, ..piece });
            }
            if attempt > 0 {
                rng.shuffle(&mut layout.pieces[56..]);
            }
        } else {
            let roster = raise(&mob, self.threat(challenge) * POINT, muster.len() as usize, rng);
            draw_up(&roster, is_orderly, &mut layout, rng);
        }
        if challenge == Challenge::Chaos {
            layout.pieces.chunks_mut(8).for_each(|rank| rng.shuffle(rank));
        }
        layout.castling = castling_rights(&layout);
        layout
    }
}

/// In points.
pub fn boss_power(region: RegionId) -> i32 {
    let worth = |&(square, piece): &_| power::of_post(square, Piece { side: Side::Black, ..piece });
    power::points(region.boss.posts.iter().map(worth).sum())
}

/// The position, if it is a fair start on these `terms`.
fn vet(layout: &Layout, terms: Terms, thinker: &mut Thinker) -> Option<Position> {
    let [ours, theirs] = Side::BOTH.map(|turn| Position::new(&Layout { turn, ..*layout }).ok());
    let (ours, theirs) = (ours?, theirs?);
    let is_fair = ours.ending(&[]).is_none()
        && !(can_mate_at_once(&ours) || can_mate_at_once(&theirs))
        && !(terms.is_guarded && can_steal(&ours))
        && !(terms.is_vetted && can_steal(&theirs));
    let most = if terms.is_guarded { AMBUSH } else { i32::MAX };
    let mut is_calm = || (1 - AMBUSH..most).contains(&thinker.surprise(&ours, VETTING_NODES));
    (is_fair && (!terms.is_vetted || is_calm())).then_some(ours)
}
