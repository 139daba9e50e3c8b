//! A damaged save is refused, or gives a game that plays on. Every file has a valid checksum.

use super::files::{Field, Head, bytes_of, fields_of};
use super::invariants::check_numbers;
use super::store::MAX_COUNT;
use super::*;
use alloc::boxed::Box;
use pentacade_core::file::Fault;
use pentacade_core::rules::Bot;
use pentacade_core::session::Simulation;

/// Long enough for every bot to decide once.
const PLAYED_TICKS: u32 = 16;

struct Specimen {
    head: Head,
    fields: Vec<Field>,
    bots: Vec<Box<dyn Bot<Run>>>,
}

impl Specimen {
    /// With one of everything, and no fog lifted, which would be most of the file.
    fn of(mut scene: Scene, kind: Kind) -> Self {
        scene.give(Command::Aim(50, 50));
        scene.give(Command::Charge);
        scene.pass(1);
        let position = scene.run.player.position + right(40.0);
        if scene.run.foes.boss().is_none() {
            scene.run.foes.clear();
            scene.put_foe(kind, right(40.0), Stance::Hunting, 0);
        }
        scene.run.foes.shots.push(Shot { position, velocity: right(SHOT_SPEED), power: 1.0 });
        scene.run.sight = Sight::new();
        let bots = Run::BOTS.iter().map(|kind| (kind.create)(0)).collect();
        Self { head: Head::of(&scene), fields: fields_of(&scene.run), bots }
    }

    fn all() -> [Self; 2] {
        [
            Self::of(Scene::swarm(0, 1), Kind::Sentry),
            Self::of(Scene::in_lair(0, 0, 1), Kind::Orofice),
        ]
    }

    /// Returns whether it was accepted.
    fn try_out(&mut self, bytes: &[u8]) -> bool {
        let mut game = match self.head.load(bytes, None) {
            Ok(game) => game,
            Err(error) => {
                assert_eq!(error.fault, Fault::Damaged);
                return false;
            }
        };
        let mut commands = Queue::new(64);
        for _ in 0..PLAYED_TICKS {
            // They all see the state as it was loaded, before a tick has mended anything.
            self.bots.iter_mut().for_each(|bot| bot.think(game.rules(), &mut commands));
        }
        check_numbers(game.rules());
        game.run(PLAYED_TICKS.into(), || 0);
        commands.iter().for_each(|&(seat, command)| _ = game.submit(seat, command));
        game.run(2, || 0);
        check_numbers(game.rules());
        true
    }
}

fn extremes(field: Field) -> Vec<Field> {
    match field {
        Field::Byte(old) => [0, old.wrapping_add(1), 255]
            .into_iter()
            .filter(|&it| it != old)
            .map(Field::Byte)
            .collect(),
        Field::Word(_) => [0, MAX_COUNT, u32::MAX].map(Field::Word).into(),
        Field::Float(_) => [0.0, 1e9, -1e9, f32::NAN].map(Field::Float).into(),
    }
}

#[test]
fn an_extreme_value_in_any_field_is_refused_or_plays_on() {
    for mut specimen in Specimen::all() {
        let mut verdicts = [0; 2];
        for index in 0..specimen.fields.len() {
            for extreme in extremes(specimen.fields[index]) {
                let mut fields = specimen.fields.clone();
                fields[index] = extreme;
                verdicts[usize::from(specimen.try_out(&bytes_of(&fields)))] += 1;
            }
        }
        assert!(verdicts.iter().all(|&count| count > 100), "{verdicts:?}");
    }
}

#[test]
fn random_damage_is_refused_or_plays_on_and_a_cut_is_refused() {
    let mut rng = Rng::stream(0, "test");
    for mut specimen in Specimen::all() {
        let (whole, mut accepted) = (bytes_of(&specimen.fields), 0);
        for _ in 0..150 {
            let mut bytes = whole.clone();
            for _ in 0..3 {
                bytes[rng.below(whole.len() as u32) as usize] ^= 1 << rng.below(8);
            }
            accepted += u32::from(specimen.try_out(&bytes));
        }
        assert!((10..140).contains(&accepted), "{accepted}");
        assert!((0..whole.len()).step_by(11).all(|length| !specimen.try_out(&whole[..length])));
    }
}

/// Each is sound field by field, but would hang, or could be neither won nor lost.
#[test]
fn a_state_that_play_cannot_reach_or_leave_is_refused() {
    let spoilers: [fn(&mut Run); 10] = [
        |run| run.foes.clear(),
        |run| run.foes.each(|boss| boss.facing = Vec2::ZERO),
        |run| run.quest.stage = Stage::Cleared,
        |run| (run.quest.stage, run.quest.sigil) = (Stage::Cleared, Some(Vec2::ONE)),
        |run| (run.quest.stage, run.quest.portal) = (Stage::Cleared, Some(Vec2::ONE)),
        |run| {
            run.quest.offer = Some([Gift::Aegis, Gift::Brood, Gift::Halo]);
            run.end(false, &mut Queue::new(0));
        },
        |run| run.quest.frontier = 1,
        |run| run.cloud.census.primed = MAX_COUNT,
        |run| run.player.health = 0.0,
        |run| run.player.barrier = 1e9,
    ];
    for (index, spoil) in spoilers.into_iter().enumerate() {
        let mut scene = Scene::in_lair(0, 0, 1);
        assert!(scene.try_session(None).is_ok());
        spoil(&mut scene.run);
        assert!(scene.try_session(None).is_err(), "spoiler {index}");
    }
}
