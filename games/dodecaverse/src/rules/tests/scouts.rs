//! Scouting.

use super::*;

/// Seen, but scouted only where the building stands.
fn unscouted(kind: Kind) -> Stage {
    let mut stage = Stage(
        World::blank(Chart::new(0, 64, 1), Mode::Escape, Terms { escapees: 10, hunger_percent: 0 })
            .state,
        SEAT,
    );
    for pos in (0..30 * 5).map(|it| at(it % 30, it / 30)) {
        stage.0.map.reveal(SEAT, pos);
        stage.0.map.touch(pos).unwrap().reshape(Terrain::Plains);
    }
    stage.0.map.scout(SEAT, at(0, 2));
    stage.put(kind, at(0, 2), &[(People, 20)]);
    stage
}

fn scouted(stage: &Stage) -> Vec<[i32; 2]> {
    let tiles = (0..30 * 5).map(|it| at(it / 5, it % 5)).skip(3);
    tiles.filter(|&pos| stage.see().survey(pos).is_some()).map(|pos| [pos.x, pos.y]).collect()
}

#[test]
fn n_people_reveal_n_tiles_of_their_path_the_destination_first_once_they_are_back() {
    for people in [1, 3, 5] {
        let mut stage = unscouted(Kind::Castle);
        stage.act(at(0, 2), Task::Scout { people, to: Some(at(5, 2)) }).unwrap();
        stage.turns(stage.0.parties[0].turns - 1);
        assert_eq!((scouted(&stage), stage.stock(at(0, 2), People)), (vec![], 20 - people));
        assert_eq!(stage.turns(1), [News::Scouted { tiles: people, by_hand: true }]);
        assert_eq!(scouted(&stage), (6 - people as i32..=5).map(|x| [x, 2]).collect::<Vec<_>>());
        assert_eq!(stage.stock(at(0, 2), People), 20);
    }
}

#[test]
fn people_left_over_fan_out_and_any_more_stay_at_home() {
    let mut stage = unscouted(Kind::Castle);
    stage.act(at(0, 2), Task::Scout { people: 20, to: Some(at(3, 2)) }).unwrap();
    assert_eq!(stage.stock(at(0, 2), People), 10);
    stage.turns(3);
    assert_eq!(scouted(&stage).len(), 10);
}

#[test]
fn an_outpost_scouts_further_faster_and_wider() {
    let [castle, outpost] = [Kind::Castle, Kind::Outpost].map(|kind| {
        let mut stage = unscouted(kind);
        let reaches_far = stage.see().muster(stage.building(at(0, 2)), 1, Some(at(20, 2))).is_ok();
        stage.act(at(0, 2), Task::Scout { people: 1, to: Some(at(10, 2)) }).unwrap();
        (reaches_far, stage.until(|it| it.0.parties.is_empty()), scouted(&stage).len())
    });
    assert_eq!([castle, outpost], [(false, 4, 1), (true, 2, 9)]);
}

#[test]
fn nothing_is_gathered_or_built_on_land_that_is_not_scouted() {
    let mut stage = unscouted(Kind::Castle);
    let gather = Job::Gather { at: at(2, 2), good: Food, home: None, crew: 1 };
    for job in [gather, Job::Build { at: at(2, 2), kind: Kind::Farm, from: None, crew: 1 }] {
        assert_eq!(stage.give(Command::Start(job)), Err(Refusal::NotScouted));
    }
}

#[test]
fn scouts_explore_by_themselves_until_nothing_in_range_is_left() {
    let mut stage = unscouted(Kind::Castle);
    stage.rules(at(0, 2), &[Rule::exploring(4, 6)]);
    stage.until(|it| {
        it.building(at(0, 2)).idle.why == Some(Refusal::NothingLeftToExplore)
            && it.0.parties.is_empty()
    });
    assert!(
        (0..=SCOUT_RANGE as i32).all(|x| (0..5).all(|y| stage.see().survey(at(x, y)).is_some()))
    );
}
