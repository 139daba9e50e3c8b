//! The campaign, through its commands. Where a test needs riches or progress, it grants them.

mod arranging;
mod balance;
mod ending_early;
mod invariants;
mod outcomes;
mod starts;
mod trading;

use super::*;
use crate::content::Site;
use crate::rules::tests::{at, settings};
use crate::rules::{Command, End, Refusal, Table};
use pentacade_chess_board::{Ability, Piece, Side, Square};
use pentacade_core::rules::Rules;
use std::vec::Vec;

const STRAYS: Challenge = Challenge::Adventure(0);
const EVERY_CHALLENGE: [Challenge; 6] = {
    use Challenge::*;
    [Adventure(0), Adventure(1), Adventure(2), Dungeon, Chaos, Boss]
};

/// Such as `"rook cannon"`.
fn unit(text: &str) -> Piece {
    let mut words = text.split(' ');
    let name = words.next().unwrap();
    let kind = Kind::ALL.into_iter().find(|kind| kind.name() == name).unwrap();
    words.fold(Piece::new(Side::White, kind), |piece, name| {
        piece.with(Ability::named(name).unwrap())
    })
}

fn denied<T>(denial: Denial) -> Result<T, Refusal> {
    Err(Refusal::Journey(denial))
}

/// How many times a study repeats: `usual`, unless the variable `name` says otherwise.
fn repeats(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |text| text.parse().expect("a whole number"))
}

impl Table {
    /// In `region`, past its tale, with all before it beaten.
    fn in_region(seed: u64, region: RegionId) -> Self {
        let mut table = Self::new(seed, &settings(&[("mode", "campaign")]));
        table.grant().beaten = core::array::from_fn(|index| {
            u32::from(MobId::new(index as u8).unwrap().home().0 < region)
        });
        table.grant().arrive(region);
        table.order(Order::GoOn).unwrap();
        table
    }

    fn setting_out() -> Self {
        Self::in_region(0, RegionId::FIRST)
    }

    /// With every piece given up to `lessons` abilities that can be had by `region`, and placed at
    /// random. Its boss is out.
    fn geared(seed: u64, region: RegionId, lessons: u32) -> Self {
        let (mut table, mut rng) = (Self::in_region(seed, region), Rng::stream(seed, "gear"));
        let is_known = |&ability: &Ability| Journey::source(ability).unwrap().0 <= region;
        let known = Ability::ALL.iter().copied().filter(is_known).collect();
        for _ in 0..lessons {
            let (army, slot) = (&mut table.grant().army, rng.below(16) as usize);
            army.change(slot, trade::endowed(army.pieces[slot], known, &mut rng));
        }
        for slot in 0..SLOTS {
            let places: Vec<_> = table.it().army.places(slot).into_iter().collect();
            table.order(Order::Place(slot as u8, rng.pick(&places).index() as u8)).unwrap();
        }
        table.grant().here_mut().wins = WINS_FOR_BOSS;
        table
    }

    fn it(&self) -> &Journey {
        self.journey().unwrap()
    }

    fn grant(&mut self) -> &mut Journey {
        self.journey.as_mut().unwrap()
    }

    fn order(&mut self, order: Order) -> Result<Vec<Event>, Refusal> {
        self.give(Command::Journey(order))
    }

    /// Fights a battle that ends at once, as told, and leaves it.
    fn decide(&mut self, challenge: Challenge, winner: Option<Side>) -> Spoils {
        self.order(Order::Fight(challenge)).unwrap();
        self.battle.conclude(End::Nightfall(winner));
        self.close_if_over(&mut Queue::new(16));
        let spoils = self.fight().unwrap().spoils.unwrap();
        self.give(Command::Leave).unwrap();
        spoils
    }

    fn win(&mut self, challenge: Challenge) -> Spoils {
        self.decide(challenge, Some(Side::White))
    }

    fn lose(&mut self, challenge: Challenge) -> Spoils {
        self.decide(challenge, Some(Side::Black))
    }
}

#[test]
fn it_begins_with_a_tale_and_a_plain_set() {
    let mut table = Table::new(0, &settings(&[("mode", "campaign")]));
    assert_eq!(table.order(Order::Fight(STRAYS)), denied(Denial::InTale));
    table.order(Order::GoOn).unwrap();
    let kinds = Kind::ALL
        .map(|kind| table.it().army.pieces().iter().filter(|it| **it == unit(kind.name())).count());
    assert_eq!((kinds, table.it().army.pieces().len()), ([8, 2, 2, 2, 1, 1], 16));
}

#[test]
fn free_play_and_the_campaign_refuse_each_others_commands() {
    let mut table = Table::setting_out();
    assert_eq!(table.give(Command::Begin), denied(Denial::NotInCampaign));
    table.order(Order::Fight(STRAYS)).unwrap();
    for help in [Command::TakeBack, Command::Hint] {
        assert_eq!(table.give(help), denied(Denial::NotInCampaign));
    }
    assert_eq!(Table::with(&[]).order(Order::GoOn), denied(Denial::OnlyInCampaign));
}

#[test]
fn a_quest_is_given_done_paid_once_and_followed_by_the_next() {
    let (mut table, moss) = (Table::setting_out(), RegionId::FIRST.keeper(Site::Sage).unwrap());
    let ([first, second], talk) =
        ([0, 1].map(|it| QuestId::new(it).unwrap()), Order::Talk(moss.number()));
    assert_eq!(table.order(talk), Ok([Event::Journey(News::Offered(first))].into()));
    assert_eq!(table.order(talk), denied(Denial::NothingToSay));
    // The reward is exempt from the penalty.
    table.lose(STRAYS);
    table.lose(STRAYS);
    table.win(STRAYS);
    assert_eq!(table.order(talk), Ok([Event::Journey(News::Rewarded(first))].into()));
    assert_eq!((table.it().coins, table.it().crows), (first.coins, 1));
    assert_eq!(table.order(talk), Ok([Event::Journey(News::Offered(second))].into()));
    assert_eq!(table.it().coins, first.coins);
}
