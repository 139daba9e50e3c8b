//! Loot, the penalty for losing, dungeons, bosses and the ending.

use super::*;
use pentacade_core::rules::Outcome;
use pentacade_core::session::{Session, Setup, Simulation};

#[test]
fn each_loss_costs_the_loot_of_one_later_win_or_draw() {
    let mut table = Table::setting_out();
    table.lose(STRAYS);
    table.order(Order::Fight(STRAYS)).unwrap();
    table.give(Command::Resign).unwrap();
    table.give(Command::Leave).unwrap();
    assert_eq!(table.it().crows, 2);
    let stolen = Spoils { is_stolen: true, ..Spoils::default() };
    assert_eq!([table.decide(STRAYS, None), table.win(STRAYS)], [stolen; 2]);
    let journey = table.it();
    assert_eq!((journey.crows, journey.coins, journey.here().materials), (0, 0, 0));
    assert_eq!(journey.army.pieces(), Army::plain().pieces());
    assert_eq!(table.decide(STRAYS, None), Spoils::default());
    let spoils = table.win(STRAYS);
    assert!(spoils.coins > 0 && spoils.materials > 0);
    assert_eq!((table.it().coins, table.it().here().materials), (spoils.coins, spoils.materials));
}

#[test]
fn loot_is_sometimes_a_piece_and_that_sometimes_has_an_ability() {
    let mut table = Table::setting_out();
    let pieces: Vec<_> = (0..40).map(|_| table.win(Challenge::Adventure(1)).piece).collect();
    let has = |wanted| pieces.iter().any(|it| it.map(|it| !it.abilities.is_empty()) == wanted);
    assert!(has(None) && has(Some(false)) && has(Some(true)));
    assert_eq!(table.it().army.reserve().count(), pieces.iter().flatten().count());
}

#[test]
fn loot_that_does_not_fit_is_sold() {
    let mut table = Table::geared(0, RegionId::FIRST, 0);
    table.grant().army.pieces.extend([unit("pawn"); MAX_RESERVE]);
    let spoils = table.win(Challenge::Boss);
    assert!(spoils.is_sold && spoils.coins > selling_price(spoils.piece.unwrap()));
    assert_eq!(table.it().coins, spoils.coins);
}

#[test]
fn a_dungeon_is_over_at_the_third_loss_and_a_draw_clears_no_room() {
    let (mut table, dungeon) = (Table::setting_out(), Challenge::Dungeon);
    let standing = |table: &Table| (table.it().here().room, table.it().here().falls);
    table.win(dungeon);
    table.decide(dungeon, None);
    assert!(!table.lose(dungeon).ends_dungeon && !table.lose(dungeon).ends_dungeon);
    table.lose(STRAYS);
    assert_eq!(standing(&table), (1, 2));
    assert!(table.lose(dungeon).ends_dungeon);
    assert_eq!((standing(&table), table.it().here().dungeons), ((0, 0), 0));

    table.grant().crows = 0;
    let spoils: Vec<_> = (0..RegionId::FIRST.rooms).map(|_| table.win(dungeon)).collect();
    let (chest, rooms) = spoils.split_last().unwrap();
    assert!(chest.ends_dungeon && !chest.piece.unwrap().abilities.is_empty());
    assert!(rooms.iter().all(|room| !room.ends_dungeon && room.coins < chest.coins));
    assert_eq!((standing(&table), table.it().here().dungeons), ((0, 0), 1));
}

#[test]
fn each_boss_opens_the_next_region_and_the_last_the_ending() {
    let mut table = Table::setting_out();
    for region in RegionId::all() {
        assert_eq!(table.order(Order::Fight(Challenge::Boss)), denied(Denial::BossWaits));
        (0..WINS_FOR_BOSS).for_each(|_| _ = table.win(STRAYS));
        let onward = Order::Travel(region.number() + 1);
        table.decide(Challenge::Boss, None);
        assert!(table.order(onward).is_err() && table.outcome() == Outcome::Playing);
        assert!(table.win(Challenge::Boss).opens_road);
        if let Some(next) = region.next() {
            table.order(onward).unwrap();
            assert_eq!(table.it().tale, Some(next.arrival));
            table.order(Order::GoOn).unwrap();
        }
    }
    assert_eq!((table.outcome(), table.outlasts_outcome()), (Outcome::Won, true));
    table.order(Order::GoOn).unwrap();
    table.win(Challenge::Boss);
    assert_eq!((table.outcome(), table.it().tale), (Outcome::Playing, None));
}

#[test]
fn a_battle_cannot_be_left_or_made_easier_and_is_settled_once() {
    let mut table = Table::setting_out();
    table.order(Order::Fight(STRAYS)).unwrap();
    assert_eq!(table.give(Command::Leave), denied(Denial::InBattle));
    for order in [Order::Fight(STRAYS), Order::Travel(0), Order::GoOn, Order::FieldBest] {
        assert_eq!(table.order(order), denied(Denial::InBattle));
    }
    let level = table.level();
    table.edit(&settings(&[("difficulty", "cruel"), ("opponent", "friend")]), &mut Queue::new(4));
    assert!(table.level() == level && table.is_computer(Side::Black));
    table.give(Command::Resign).unwrap();
    assert_eq!(table.give(Command::Resign), Err(Refusal::GameIsOver));
    table.give(Command::Leave).unwrap();
    assert_eq!((table.give(Command::Leave), table.it().crows), (Err(Refusal::NoGame), 1));
    table.order(Order::Fight(STRAYS)).unwrap();
    assert!(table.level() > level);
}

/// The program saves after each command, so that is all that a player who quits has.
#[test]
fn quitting_at_any_moment_changes_neither_losses_nor_loot() {
    let (mut losses, mut wins) = (0, 0);
    for bot in ["random", "master"] {
        let setup = Setup::new(3, settings(&[("mode", "campaign")])).with_bot(bot);
        let (mut steady, mut quitter) =
            (Session::<Table>::new(setup.clone()), Session::<Table>::new(setup));
        let (mut file, mut rng) = (quitter.save(), Rng::stream(0, "quitting"));
        while steady.rules().it().count(Deed::Battles) < 3 {
            let given = steady.commands();
            while steady.commands() == given {
                steady.step();
            }
            // It sees what follows from its last command, and thinks better of it.
            (0..rng.below(150)).for_each(|_| quitter.step());
            quitter = Session::load(&file, Some(bot)).unwrap();
            quitter.run(steady.ticks() - quitter.ticks(), || 0);
            assert_eq!(quitter.report(), steady.report());
            file = quitter.save();
        }
        losses += steady.rules().it().count(Deed::Losses);
        wins += steady.rules().it().count(Deed::Wins);
    }
    assert!(losses > 0 && wins > 0);
}
