//! Taking turns, joining a game, and how a Conquest ends.

use super::*;

#[test]
fn two_to_six_seats_start_alike_each_on_a_continent_of_its_own() {
    for players in 2..=6 {
        let state = World::new(players as u64, &conquest(&["easy"; 6][..players].join(" "))).state;
        assert_eq!((state.players.len(), state.map.torus.width), (players, 112 * players as i32));
        for seat in state.seats() {
            let outlook = state.outlook(seat);
            assert_eq!((outlook.holdings(), outlook.native_of(outlook.home())), (START, seat));
            assert!(outlook.rivals().all(|it| outlook.terrain(state.player(it).castle).is_none()));
        }
    }
}

#[test]
fn people_take_turns_and_the_turn_is_played_out_after_the_last() {
    let mut session = Session::<World>::new(Setup::new(0, conquest("easy person hard person")));
    let now = |session: &Session<World>| (session.rules().state.turn, session.rules().acting().0);
    assert_eq!(now(&session), (1, 1));
    for seat in [0, 2, 3, 200] {
        assert_eq!(session.submit(Seat(seat), Command::EndTurn), Err(Refusal::NotYourTurn));
    }
    let at = session.rules().outlook().home();
    session.submit(RIVAL, Command::Act { at, task: Task::default() }).unwrap();
    session.submit(RIVAL, Command::EndTurn).unwrap();
    let mut session = Session::<World>::load(&session.save(), None).unwrap();
    assert_eq!(now(&session), (1, 3));
    assert_eq!(session.submit(Seat(3), Command::Undo), Err(Refusal::NothingToUndo));
    session.submit(Seat(3), Command::EndTurn).unwrap();
    assert_eq!(now(&session), (2, 1));
}

#[test]
fn a_game_ends_for_the_first_seat_as_won_or_lost_and_goes_on_while_a_person_is_left() {
    for (seats, outcome, conqueror) in [
        ("person easy", Outcome::Won, Some(SEAT)),
        ("hard easy", Outcome::Won, Some(SEAT)),
        ("easy hard", Outcome::Lost, Some(RIVAL)),
        ("easy person easy", Outcome::Lost, Some(RIVAL)),
    ] {
        let session = fought(0, seats, 1000);
        let world = session.rules();
        assert_eq!(
            (world.outcome(), world.conqueror(), session.can_go_on()),
            (outcome, conqueror, false)
        );
        assert_eq!(world.score().unwrap().points > 0, seats == "person easy");
    }
    // A person who only ends turns.
    let mut session = Session::<World>::new(Setup::new(0, conquest("person hard hard hard hard")));
    while session.submit(SEAT, Command::EndTurn).is_ok() {
        assert!(session.rules().state.turn < 1000);
    }
    assert_eq!((session.rules().outcome(), session.rules().conqueror()), (Outcome::Lost, None));
}

#[test]
fn adding_a_player_widens_the_world_and_changes_no_existing_tile() {
    // 100 is no multiple of a chunk's side, so the old edge runs through chunks.
    for size in [100, 112] {
        let sized = |seats| {
            let mut settings = conquest(seats);
            settings.set("world_size", &Value::Number(size.into())).unwrap();
            settings
        };
        let mut session = Session::<World>::new(Setup::new(4, sized("hard hard")));
        session.run(190 * u64::from(crate::bots::TICKS_PER_TURN), || 0);
        let old_tiles = |session: &Session<World>| {
            let (state, mut tiles) = (&session.rules().state, Vec::new());
            let mut all_scouted = state.sibling();
            all_scouted.copy_from(state);
            for pos in (0..2 * size * size).map(|it| at(it % (2 * size), it / (2 * size))) {
                let known = [SEAT, RIVAL].map(|seat| state.outlook(seat)).map(|it| {
                    (
                        it.terrain(pos),
                        it.survey(pos).is_some(),
                        it.building(pos).map(|it| it.store),
                        it.unit_at(pos),
                    )
                });
                all_scouted.map.scout(SEAT, pos);
                let (outlook, it) =
                    (all_scouted.outlook(SEAT), all_scouted.map.survey(SEAT, pos).unwrap());
                let yields = [Food, Wood, Iron, Crystals].map(|good| it.yield_of(good));
                tiles.push((
                    known,
                    it.terrain,
                    it.wear,
                    yields,
                    it.boon(),
                    it.resource(),
                    outlook.spell_of(pos),
                ));
            }
            tiles
        };
        let before = old_tiles(&session);
        session.edit(&sized("hard hard normal"));
        assert!(before == old_tiles(&session));

        let state = &session.rules().state;
        let (newcomer, torus) = (state.outlook(THIRD), state.map.torus);
        assert_eq!(
            (torus.width, torus.height, newcomer.holdings()),
            (3 * size, size, START.share(200))
        );
        let seams =
            (0..size).flat_map(|y| [0, 2 * size - 1, 2 * size, 3 * size - 1].map(|x| at(x, y)));
        assert!(seams.into_iter().all(|pos| state.map.chart.terrain(pos) == Terrain::Sea));
        assert!(
            newcomer.home().x > 2 * size
                && state.player(SEAT).report.iter().any(|it| it.news == News::Joined(2))
        );

        let mut loaded = Session::<World>::load(&session.save(), None).unwrap();
        assert_eq!(loaded.run(1500, || 0), session.run(1500, || 0));
        invariants::check(&loaded.rules().state);
        assert!(loaded.rules().state.outlook(THIRD).buildings().count() > 2);
    }
}

#[test]
fn lowering_the_players_takes_nobody_out_and_a_person_can_take_over_a_seat() {
    let mut session = fought(0, "person hard easy", 20);
    session.edit(&conquest("normal person"));
    let world = session.rules();
    assert_eq!((world.state.players.len(), world.acting()), (3, RIVAL));
    assert!(Session::<World>::load(&session.save(), None).is_ok());
}

#[test]
fn a_war_goes_the_same_way_whichever_seat_each_side_has() {
    for seed in 0..4 {
        let outcomes = [[0, 1, 2], [1, 2, 0], [2, 1, 0]].map(|seats: [u8; 3]| {
            let (mut stage, mut rng) = (Stage::at_war(MEADOW), Rng::stream(seed, "melee"));
            for index in 0..18 {
                let (pos, soldiers) = (at(index, rng.below(9) as i32), 10 * rng.below(5));
                stage.as_seat(Seat(seats[index as usize % 3]));
                if rng.chance(0.5) {
                    stage.put(Kind::Farm, pos, &[(Soldiers, soldiers)]);
                } else {
                    let army = stage.army(pos, soldiers + 10);
                    stage.route(army, &[Order::Campaign]);
                }
            }
            stage.turns(25);
            seats.map(|seat| {
                let outlook = stage.0.outlook(Seat(seat));
                let places = outlook
                    .buildings()
                    .map(|it| it.pos)
                    .chain(outlook.units().map(|(_, it)| it.pos));
                (outlook.holdings(), places.collect::<Vec<_>>(), outlook.player().battles.len())
            })
        });
        assert!(outcomes.iter().all(|it| *it == outcomes[0] && it.iter().any(|side| side.2 > 1)));
    }
}
