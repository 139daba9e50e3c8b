//! A worked example of each rule of combat.
//!
//! In a turn, soldiers kill a quarter of their number, times attack and divided by defence. What
//! is left over of a soldier counts toward the next turn.

use super::*;

const SOLDIERS: Subject = Subject::Good(Soldiers);

/// Two armies side by side, the first attacking.
fn duel(ours: u32, theirs: u32) -> (Stage, [UnitId; 2]) {
    let mut stage = Stage::at_war(MEADOW);
    let armies = [stage.army(at(3, 3), ours), stage.as_seat(RIVAL).army(at(4, 3), theirs)];
    stage.as_seat(SEAT).attack(armies[0], Target::Vehicle(armies[1]));
    (stage, armies)
}

/// An army of 40 attacking a rival's building, which holds `goods`.
fn siege(kind: Kind, goods: &[(Good, u32)]) -> (Stage, UnitId, Pos) {
    let mut stage = Stage::at_war(MEADOW);
    let (army, pos) = (stage.army(at(3, 3), 40), stage.as_seat(RIVAL).put(kind, at(4, 3), goods));
    stage.as_seat(SEAT).attack(army, Target::Building(pos));
    (stage, army, pos)
}

impl Stage {
    /// The soldiers of each vehicle after another turn.
    fn after_a_turn<const N: usize>(&mut self, ids: [UnitId; N]) -> [u32; N] {
        self.turns(1);
        ids.map(|id| self.soldiers(id))
    }

    fn walls(&self, pos: Pos) -> u32 {
        self.0.combatant(Target::Building(pos)).1.walls
    }

    fn walls_after_a_turn(&mut self, pos: Pos) -> u32 {
        self.turns(1);
        self.walls(pos)
    }

    /// Casts a spell at once, from a new Pylon.
    fn cast(&mut self, spell: Spell, target: Pos) -> Vec<News> {
        let at = self.put(Kind::Pylon, at(19, 8), &[(People, 200), (Crystals, 100)]);
        self.0.player_mut(self.1).spells.push(spell);
        self.give(Command::Attune { at, spell }).unwrap();
        self.act(at, Task::Work(Work::Cast(target))).unwrap();
        self.turns(1 + u32::from(spell.data().radius > 0))
    }
}

#[test]
fn soldiers_start_at_one_attack_one_destroy_and_one_defence() {
    let force = Stage::at_war(MEADOW).see().force_of(1);
    assert_eq!([force.attack, force.destroy, force.defence], [100; 3]);
}

#[test]
fn both_sides_strike_at_once_and_without_dice() {
    let (mut stage, armies) = duel(40, 20);
    // 10 and 5 fall; then 8.75 and 2.5; then 8.25 of the last 2, and 0.5 + 0.5.
    for expected in [[35, 10], [33, 2], [32, 0]] {
        assert_eq!(stage.after_a_turn(armies), expected);
    }
    assert!(stage.0.units.get(armies[1]).is_none() && stage.unit(armies[0]).errands.is_empty());
}

#[test]
fn equal_armies_destroy_each_other_whoever_attacks() {
    for is_mutual in [false, true] {
        let (mut stage, armies) = duel(16, 16);
        if is_mutual {
            stage.attack(armies[1], Target::Vehicle(armies[0]));
        }
        assert_eq!(stage.after_a_turn(armies), [12, 12]);
        stage.turns(12);
        assert_eq!(stage.0.units.iter().count(), 0);
    }
}

#[test]
fn a_defender_shares_its_blows_among_its_attackers_by_their_number() {
    let (mut stage, [large, defender]) = duel(60, 80);
    let small = stage.army(at(5, 3), 20);
    stage.attack(small, Target::Vehicle(defender));
    assert_eq!(stage.after_a_turn([large, small, defender]), [45, 15, 60]);
}

#[test]
fn research_counts_at_once_in_a_battle_under_way() {
    let (mut stage, armies) = duel(64, 64);
    assert_eq!(stage.after_a_turn(armies), [48, 48]);
    // Five levels double a figure.
    stage.know(Project::Improve(SOLDIERS, Property::Attack), 5);
    assert_eq!(stage.after_a_turn(armies), [36, 24]);
    stage.know(Project::Improve(SOLDIERS, Property::Defence), 5);
    assert_eq!(stage.after_a_turn(armies), [33, 6]);
}

#[test]
fn the_garrison_falls_first_and_then_destroy_wears_the_walls_down() {
    let (mut stage, army, farm) = siege(Kind::Farm, &[(Soldiers, 16)]);
    assert_eq!((stage.walls_after_a_turn(farm), stage.stock_of_rival(farm)), (120, 6));
    // The last 6 fall and take 1.5 with them, which leaves 35 to batter it.
    assert_eq!((stage.walls_after_a_turn(farm), stage.soldiers(army)), (85, 35));
    assert_eq!(stage.walls_after_a_turn(farm), 50);
    stage.know(Project::Improve(SOLDIERS, Property::Destroy), 1);
    assert_eq!((stage.walls_after_a_turn(farm), stage.owner(farm)), (8, RIVAL));
    stage.turns(1);
    assert_eq!(stage.owner(farm), SEAT);
}

impl Stage {
    fn stock_of_rival(&self, pos: Pos) -> u32 {
        self.0.outlook(RIVAL).building(pos).unwrap().store[Soldiers]
    }
}

#[test]
fn reinforcements_must_be_beaten_first_inside_the_walls_or_out() {
    for is_inside in [true, false] {
        let (mut stage, army, castle) = siege(Kind::Castle, &[]);
        assert_eq!(stage.walls_after_a_turn(castle), 860);
        let relief = stage.as_seat(RIVAL).army(at(4, 4), 20);
        match is_inside {
            true => stage.direct(relief, &[Order::Garrison(castle)]).unwrap(),
            false => stage.attack(relief, Target::Vehicle(army)),
        }
        // The same three turns as any 40 against 20.
        assert_eq!([(); 3].map(|()| stage.walls_after_a_turn(castle)), [860, 860, 860 - 32]);
    }
}

#[test]
fn a_building_changes_hands_with_its_people_and_goods_but_not_its_rules() {
    let (mut stage, _, outpost) = siege(Kind::Outpost, &[(People, 9), (Iron, 70)]);
    stage.as_seat(RIVAL).rules(outpost, &[Rule::exploring(1, 99)]);
    let news = stage.as_seat(SEAT).turns(10);
    let taken = stage.building(outpost);
    assert_eq!((taken.store, taken.rules.len()), (Stock::of(&[(People, 9), (Iron, 70)]), 0));
    assert_eq!((stage.walls(outpost), stage.made(Iron, Source::Captured)), (100, 70));
    let thing = Thing::Building(Kind::Outpost);
    assert!(news.contains(&News::Captured(thing)));
    assert!(stage.0.player(RIVAL).report.iter().any(|it| it.news == News::Lost(thing)));
}

#[test]
fn of_two_besiegers_the_larger_takes_it_and_of_two_alike_neither() {
    for (third, owner) in [(39, SEAT), (40, RIVAL), (41, THIRD)] {
        let (mut stage, _, farm) = siege(Kind::Farm, &[]);
        let other = stage.as_seat(THIRD).army(at(5, 3), third);
        stage.attack(other, Target::Building(farm));
        stage.until(|it| it.walls(farm) == 0 || it.owner(farm) != RIVAL);
        assert_eq!(stage.owner(farm), owner);
    }
}

#[test]
fn repair_needs_no_enemy_present() {
    let (mut stage, army, farm) = siege(Kind::Farm, &[(People, 10)]);
    assert_eq!(stage.walls_after_a_turn(farm), 80);
    stage.direct(army, &[]).unwrap();
    stage.as_seat(RIVAL).act(farm, Task::Work(Work::Repair)).unwrap();
    assert_eq!(stage.walls_after_a_turn(farm), 80);
    assert_eq!(stage.building(farm).idle.why, Some(Refusal::Besieged));
    stage.as_seat(SEAT).direct(army, &[Order::Move(at(0, 3))]).unwrap();
    // Ten people mend two each.
    assert_eq!([(); 3].map(|()| stage.walls_after_a_turn(farm)), [100, 120, 120]);
    assert_eq!(stage.as_seat(RIVAL).act(farm, Task::Work(Work::Repair)), Err(Refusal::Undamaged));
}

#[test]
fn fortifying_costs_iron_and_stone_has_no_limit_and_is_battered_first() {
    let mut stage = Stage::at_war(MEADOW);
    let outpost = stage.put(Kind::Outpost, at(4, 3), &[(People, 90), (Stone, 2001), (Iron, 1500)]);
    stage.rules(outpost, &[Rule::always(Task::Work(Work::Fortify))]);
    stage.turns(70);
    assert_eq!([Stone, Iron].map(|good| stage.stock(outpost, good)), [1, 500]);
    assert_eq!(stage.walls(outpost), 400 + 1000 * 20);

    let army = stage.as_seat(RIVAL).army(at(3, 3), 500);
    stage.attack(army, Target::Building(outpost));
    stage.as_seat(SEAT).turns(1);
    assert_eq!((stage.building(outpost).fortified, stage.building(outpost).damage), (19_500, 0));
}

#[test]
fn riders_strike_at_half_strength_and_a_convoy_is_captured_whole_once_they_are_gone() {
    let mut stage = Stage::at_war(MEADOW);
    let army = stage.army(at(1, 3), 32);
    let trucks = [4, 5].map(|x| stage.as_seat(RIVAL).armed(Vehicle::Truck, at(x, 3), 8));
    stage.stow(trucks[1], Glass, 30);
    stage.direct(trucks[1], &[Order::Join(trucks[0])]).unwrap();
    stage.as_seat(SEAT).attack(army, Target::Vehicle(trucks[0]));
    assert_eq!(stage.after_a_turn([army, trucks[0]]), [30, 8]);
    assert_eq!(stage.0.map.torus.distance(stage.unit(army).pos, at(4, 3)), 1);
    assert_eq!(stage.after_a_turn([army, trucks[0]]), [29, 1]);
    assert_eq!(stage.unit(trucks[0]).owner(), RIVAL);
    stage.turns(1);
    assert_eq!(trucks.map(|it| stage.unit(it).owner()), [SEAT; 2]);
    assert_eq!(stage.see().load_of(trucks[0]), Stock::of(&[(People, 2), (Glass, 30)]));
}

#[test]
fn a_truck_with_soldiers_can_attack_and_one_without_cannot() {
    let mut stage = Stage::at_war(MEADOW);
    let [armed, bare] =
        [(3, 20), (5, 0)].map(|(x, soldiers)| stage.armed(Vehicle::Truck, at(x, 3), soldiers));
    let farm = stage.as_seat(RIVAL).put(Kind::Farm, at(4, 3), &[]);
    stage.as_seat(SEAT).attack(armed, Target::Building(farm));
    assert_eq!(stage.walls_after_a_turn(farm), 110);
    assert_eq!(
        stage.direct(bare, &[Order::Attack(Target::Building(farm))]),
        Err(Refusal::NoSoldiers)
    );
}

#[test]
fn a_site_has_no_walls_and_is_built_on_by_its_captor() {
    let mut stage = Stage::at_war(MEADOW);
    let (army, truck) =
        (stage.army(at(3, 3), 1), stage.as_seat(RIVAL).armed(Vehicle::Truck, at(4, 3), 0));
    stage.stow(truck, Wood, 45);
    stage.direct(truck, &[Order::Build { at: at(4, 3), kind: Kind::Farm }]).unwrap();
    stage.as_seat(SEAT).attack(army, Target::Building(at(4, 3)));
    assert!(stage.turns(1).contains(&News::Captured(Thing::Site(Kind::Farm))));
    stage.until(|it| it.building(at(4, 3)).stands());
}

#[test]
fn a_battleship_takes_a_ship_with_its_passengers_and_a_building_on_the_coast() {
    let mut stage = Stage::at_war(&["....    "; 5]);
    let battleship = stage.armed(Vehicle::Battleship, at(7, 2), 40);
    let port = stage.as_seat(RIVAL).put(Kind::Port, at(3, 2), &[]);
    let (ferry, truck) =
        (stage.armed(Vehicle::TruckShip, at(4, 2), 0), stage.armed(Vehicle::Truck, at(2, 2), 8));
    stage.direct(truck, &[Order::Board { port, ship: None }]).unwrap();
    stage.as_seat(SEAT).attack(battleship, Target::Vehicle(ferry));
    assert_eq!(stage.after_a_turn([battleship, ferry]), [39, 0]);
    assert_eq!([ferry, truck].map(|it| stage.unit(it).owner()), [SEAT; 2]);
    stage.attack(battleship, Target::Building(port));
    // 240 walls at 39 a turn.
    assert_eq!(stage.until(|it| it.owner(port) == SEAT), 7);
}

#[test]
fn a_captured_pylon_keeps_its_levels_and_teaches_its_spell_which_the_loser_still_knows() {
    let (mut stage, _, pylon) = siege(Kind::Pylon, &[]);
    stage.0.player_mut(RIVAL).spells.push(Spell::Haste);
    stage.as_seat(RIVAL).give(Command::Attune { at: pylon, spell: Spell::Haste }).unwrap();
    stage.0.buildings[0].upgrades = 3;
    assert!(stage.as_seat(SEAT).turns(3).contains(&News::Learned(Spell::Haste)));
    assert_eq!(
        (stage.building(pylon).spell, stage.building(pylon).upgrades),
        (Some(Spell::Haste), 3)
    );
    assert!([SEAT, RIVAL].iter().all(|&seat| stage.0.player(seat).spells[..] == [Spell::Haste]));
}

#[test]
fn with_its_last_building_a_seat_is_out_and_what_it_has_afield_surrenders() {
    let (mut stage, _, castle) = siege(Kind::Castle, &[]);
    let truck = stage.as_seat(RIVAL).armed(Vehicle::Truck, at(19, 8), 5);
    stage.stow(truck, Cloth, 7);
    let news = stage.as_seat(SEAT).turns(23);
    assert!(news.contains(&News::Defeated(RIVAL.0)) && stage.0.player(RIVAL).standing.is_out);
    assert_eq!([People, Soldiers, Cloth].map(|good| stage.stock(castle, good)), [1, 5, 7]);
    assert!(stage.0.units.get(truck).is_none());
}

#[test]
fn shatter_razes_fortifications_and_half_the_walls_of_rivals_alone() {
    let mut stage = Stage::at_war(MEADOW);
    let (ours, theirs) = (
        stage.put(Kind::Farm, at(3, 3), &[]),
        stage.as_seat(RIVAL).put(Kind::Castle, at(4, 3), &[]),
    );
    stage.0.buildings[1].fortified = 50_000;
    stage.as_seat(SEAT).cast(Spell::Shatter, theirs);
    assert_eq!([ours, theirs].map(|pos| stage.walls(pos)), [120, 450]);
}

#[test]
fn firestorm_kills_a_third_of_the_rival_soldiers_in_its_area() {
    let mut stage = Stage::at_war(MEADOW);
    let ours = stage.army(at(3, 3), 100);
    let [near, last, far] =
        [(4, 100), (5, 1), (6, 100)].map(|(x, count)| stage.as_seat(RIVAL).army(at(x, 3), count));
    stage.as_seat(SEAT).cast(Spell::Firestorm, at(4, 3));
    assert_eq!([ours, near, last, far].map(|id| stage.soldiers(id)), [100, 67, 0, 100]);
}

#[test]
fn valour_doubles_attack_and_destroy_and_aegis_defence_for_fifteen_turns() {
    for (spell, figures) in [(Spell::Valour, [200, 200, 100]), (Spell::Aegis, [100, 100, 200])] {
        let mut stage = Stage::at_war(MEADOW);
        let now = |stage: &Stage| {
            Some(stage.see().force_of(1)).map(|it| [it.attack, it.destroy, it.defence])
        };
        stage.cast(spell, at(0, 0));
        assert_eq!(now(&stage), Some(figures));
        assert_eq!(stage.until(|it| now(it) == Some([100; 3])), 15);
    }
}

#[test]
fn the_forecast_is_what_happens_and_the_report_says_so_to_both_sides() {
    let mut rng = Rng::stream(0, "forecasts");
    let mut wins = 0;
    for _ in 0..40 {
        let mut stage = Stage::at_war(MEADOW);
        let [ours, theirs] = [(); 2].map(|()| 5 + rng.below(90));
        let (army, farm) = (
            stage.army(at(3, 3), ours),
            stage.as_seat(RIVAL).put(Kind::Farm, at(4, 3), &[(Soldiers, theirs)]),
        );
        for seat in [RIVAL, SEAT] {
            for property in [Property::Attack, Property::Destroy, Property::Defence] {
                stage.as_seat(seat).know(Project::Improve(SOLDIERS, property), rng.below(4));
            }
        }
        stage.attack(army, Target::Building(farm));
        let forecast = stage.see().forecast(army, stage.see().sighting_at(farm).unwrap()).unwrap();
        let turns = stage.until(|it| it.owner(farm) == SEAT || it.soldiers(army) == 0);
        let (has_won, lost) = (stage.owner(farm) == SEAT, ours - stage.soldiers(army));
        assert_eq!((forecast.wins, forecast.turns, forecast.lost), (has_won, turns, lost));

        let reports = [SEAT, RIVAL].map(|seat| {
            let [it] = stage.0.player(seat).battles[..] else { panic!("one battle each") };
            (it.verdict == Verdict::Won, it.last_turn + 1 - it.first_turn, it.lost, it.slain)
        });
        assert_eq!(
            reports,
            [(has_won, turns, lost, forecast.slain), (!has_won, turns, forecast.slain, lost)]
        );
        wins += u32::from(has_won);
    }
    assert!((10..30).contains(&wins), "{wins}");
}

#[test]
fn absurd_armies_and_research_overflow_nothing() {
    let (mut stage, armies) = duel(LIMIT, LIMIT);
    stage.know(Project::Improve(SOLDIERS, Property::Attack), u32::MAX);
    stage.know(Project::Improve(SOLDIERS, Property::Defence), u32::MAX);
    assert_eq!(stage.after_a_turn(armies), [LIMIT - 25, 0]);
}

#[test]
fn a_siege_and_its_relief_are_one_report_that_counts_each_soldier_once() {
    let (mut stage, army, farm) = siege(Kind::Farm, &[(Soldiers, 10)]);
    let relief = stage.as_seat(RIVAL).army(at(2, 3), 90);
    stage.attack(relief, Target::Vehicle(army));
    stage.until(|it| it.soldiers(army) == 0);
    let slain = 100 - stage.soldiers(relief) - stage.stock(farm, Soldiers);
    let [it] = stage.0.player(SEAT).battles[..] else { panic!("one battle") };
    assert_eq!((it.at, it.verdict, it.lost, it.slain), (farm, Verdict::Lost, 40, slain));
}
