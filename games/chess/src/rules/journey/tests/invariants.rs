//! Seeded nonsense, and saves taken in the middle of it.

use super::*;
use pentacade_core::rules::Seat;
use pentacade_core::session::{Session, Setup, Simulation};

fn any_command(table: &Table, rng: &mut Rng) -> Command {
    let [small, index, ability] = [7, 20, 35].map(|bound| rng.below(bound) as u8);
    let order = match rng.below(30) {
        0 => Order::GoOn,
        1 => Order::Travel(small),
        2 | 3 => Order::Talk(index / 2),
        4 => Order::Fight(*rng.pick(&EVERY_CHALLENGE)),
        5 => Order::Buy(small),
        6 => Order::BuyMaterial,
        7 => Order::Sell(index),
        8..=11 => Order::Teach(index, ability),
        12..=15 => Order::Work(index, ability, Some(rng.below(35) as u8).filter(|_| small < 3)),
        16 => Order::Craft(small),
        17 | 18 => Order::Exchange(rng.below(18) as u8, index),
        19 => Order::FieldBest,
        20..=23 => Order::Place(index, rng.below(70) as u8),
        24 => return Command::Resign,
        25 | 26 => return Command::Leave,
        _ => {
            return Command::Move(
                table.battle.position().moves().first().map_or(0, |it| it.bits()),
            );
        }
    };
    Command::Journey(order)
}

#[test]
fn a_refusal_changes_nothing_the_army_stays_sound_and_trade_makes_no_money() {
    for seed in 0..6 {
        let (mut table, mut rng) =
            (Table::in_region(seed, RegionId::LAST), Rng::stream(seed, "test"));
        table.grant().coins = 20_000;
        RegionId::all().for_each(|region| table.grant().arrive(region));
        table.grant().lands.iter_mut().for_each(|land| land.materials = 200);
        for _ in 0..2500 {
            let command = any_command(&table, &mut rng);
            let (state, fortune) = (table.state(), trading::fortune(table.it()));
            match table.give(command) {
                Err(_) => assert_eq!(table.state(), state, "{command:?} on seed {seed}"),
                Ok(_) if matches!(command, Command::Journey(Order::Talk(_)) | Command::Move(_)) => {
                }
                Ok(_) => assert!(trading::fortune(table.it()) <= fortune, "{command:?}"),
            }
            assert!(table.it().army.is_sound(), "{command:?} on seed {seed}");
        }
        assert!(table.it().known.len() > 10 && table.it().crows > 5, "seed {seed} hardly played");
    }
}

#[test]
fn a_save_at_any_moment_goes_on_the_same() {
    let setup = Setup::new(5, settings(&[("mode", "campaign")])).with_bot("master");
    let (mut game, mut rng) = (Session::<Table>::new(setup), Rng::stream(0, "test"));
    for _ in 0..120 {
        let mut twin = Session::<Table>::load(&game.save(), Some("master")).unwrap();
        let (command, ticks) = (any_command(game.rules(), &mut rng), rng.below(300));
        for one in [&mut game, &mut twin] {
            let _ = one.submit(Seat::FIRST, command);
            (0..ticks).for_each(|_| one.step());
        }
        assert_eq!(twin.report(), game.report());
    }
    assert!(game.rules().it().count(Deed::Wins) > 3);
}
