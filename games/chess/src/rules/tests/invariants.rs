//! Seeded nonsense, and saves taken in the middle of it.

use super::*;
use crate::rules::protocol::PieceCode;
use pentacade_chess_board::{Ability, Kind, Piece};
use pentacade_core::session::{Session, Setup, Simulation};

fn any_command(table: &Table, rng: &mut Rng) -> Command {
    let piece = Piece::new(*rng.pick(&Side::BOTH), *rng.pick(&Kind::ALL[..5]))
        .with(*rng.pick(Ability::ALL));
    let legal = table.battle.position().moves();
    match rng.below(40) {
        0 => Command::Deal,
        1 if rng.chance(0.1) => Command::Clear,
        2 => Command::Put(rng.bits() as u8, PieceCode(rng.bits().into())),
        3 | 4 => {
            Command::put(Square::new(rng.bits() as u8), Some(piece).filter(|_| rng.chance(0.7)))
        }
        5 => Command::SwapTurn,
        6 => Command::SwapCastling(rng.below(70) as u8),
        7 => Command::Spell(
            rng.below(2) as u16 * rng.bits() as u16,
            [rng.bits() as u8; SPELLED_BYTES],
        ),
        8 => Command::Read,
        9..=11 => Command::Begin,
        12 => Command::TakeBack,
        13 => Command::Hint,
        14 if rng.chance(0.2) => Command::Resign,
        15 if rng.chance(0.2) => Command::Leave,
        16.. if !legal.is_empty() => Command::Move(rng.pick(&legal).bits()),
        _ => Command::Move(rng.bits() as u16),
    }
}

fn session(seed: u64) -> Session<Table> {
    let opponent = ["computer", "friend"][seed as usize % 2];
    Session::new(Setup::new(
        seed,
        settings(&[("abilities", "14"), ("side", "random"), ("opponent", opponent)]),
    ))
}

#[test]
fn a_refusal_changes_nothing_and_the_record_always_leads_to_the_board() {
    for seed in 0..6 {
        let (mut game, mut rng, mut longest) = (session(seed), Rng::stream(seed, "test"), 0);
        for _ in 0..1500 {
            let (before, command) = (game.rules().state(), any_command(game.rules(), &mut rng));
            if game.submit(Seat::FIRST, command).is_err() {
                assert_eq!(game.rules().state(), before, "{command:?} on seed {seed}");
            }
            if game.rules().game.is_some_and(|game| game.hint != Hint::Asked) {
                (0..15).for_each(|_| game.step());
            }
            let battle = &game.rules().battle;
            assert_eq!(&battle.position_after(battle.plies().len()), battle.position());
            longest = longest.max(battle.plies().len());
        }
        assert!(longest > 10, "seed {seed} hardly played");
    }
}

#[test]
fn a_save_at_any_moment_goes_on_the_same() {
    for seed in 0..4 {
        let (mut game, mut rng) = (session(seed), Rng::stream(seed, "test"));
        for _ in 0..25 {
            let mut twin = Session::<Table>::load(&game.save(), None).unwrap();
            for _ in 0..6 {
                let (command, ticks) = (any_command(game.rules(), &mut rng), rng.below(25));
                for one in [&mut game, &mut twin] {
                    let _ = one.submit(Seat::FIRST, command);
                    (0..ticks).for_each(|_| one.step());
                }
                assert_eq!(twin.report(), game.report(), "seed {seed}");
            }
        }
    }
}

#[test]
fn a_full_record_is_a_draw() {
    let (mut battle, mut rng) = (Battle::new(Position::start()), Rng::stream(0, "test"));
    // Each pawn's advance or capture is put off until the fifty moves are nearly up.
    while battle.end().is_none() {
        let position = battle.position().clone();
        let mut moves = position.moves();
        rng.shuffle(&mut moves);
        let cost = |&legal: &Move| {
            let after = position.after(legal);
            let resets = after.quiet_turns() == 0;
            let ends = after.ending(battle.earlier()).is_some();
            (
                ends,
                resets != (position.quiet_turns() > 80),
                after.in_check(),
                position.victim(legal).is_some(),
            )
        };
        battle.play(moves.into_iter().min_by_key(cost).unwrap());
    }
    assert_eq!((battle.end(), battle.winner()), (Some(End::TooLong), None));
}
