//! A loaded game goes on as if it had never stopped.

use super::invariants::random_edit;
use super::*;
use alloc::collections::BTreeSet;
use pentacade_core::session::{Session, Setup, Simulation};

/// How long a loaded game is compared with the one that was saved: a rival's time away, and more.
const FOLLOWED_TICKS: u32 = 320;

/// A game on a small, full arena, where much happens soon.
pub(super) fn brawl(seed: u64, bot: Option<&'static str>) -> Session<Arena> {
    let frail = list([0.5; 7]);
    let crowded =
        [("rivals", number(10)), ("arena_size", number(1000)), ("health_multipliers", frail)];
    let mut setup = Setup::new(seed, Stage::game(seed, &crowded).settings);
    setup.bot = bot;
    Session::new(setup)
}

/// The same in Conquest, for two players, with the last era soon reached.
pub(super) fn melee(seed: u64, bot: Option<&'static str>) -> Session<Arena> {
    let changes = [
        ("mode", word("conquest")),
        ("players", number(2)),
        ("rivals", number(10)),
        ("arena_size", number(1600)),
        ("dots", number(20)),
        ("thresholds", list([20, 40, 60, 80, 100, 120])),
    ];
    let mut setup = Setup::new(seed, Stage::game(seed, &changes).settings);
    setup.bot = bot;
    Session::new(setup)
}

/// What comes from outside the game before one tick.
struct Meddling {
    edited: Option<Settings>,
    command: Option<Command>,
}

impl Meddling {
    fn draw(rng: &mut Rng, settings: &Settings, by_hand: bool) -> Self {
        let edited = rng.chance(0.004).then(|| {
            let mut settings = settings.clone();
            for (key, value) in [(); 4].map(|()| random_edit(rng, Mode::of(&settings))) {
                settings.set(key, &value).unwrap();
            }
            settings
        });
        let steer = Command::Steer { x: rng.bits() as i8, y: rng.bits() as i8 };
        let command = if rng.chance(0.2) { Command::Respawn } else { steer };
        Self { edited, command: (by_hand && rng.chance(0.05)).then_some(command) }
    }

    fn visit(&self, game: &mut Session<Arena>) {
        if let Some(settings) = &self.edited {
            game.edit(settings);
        }
        if let Some(command) = self.command {
            let _ = game.submit(Seat::FIRST, command);
        }
    }
}

/// What makes this moment worth a save, if anything does.
fn occasion(game: &Session<Arena>) -> Option<&'static str> {
    game.events().iter().find_map(|event| match *event {
        Event::Edited => Some("just edited"),
        Event::Died { victim: Warrior { slot: PLAYER, .. }, .. } => Some("dead"),
        Event::Boss { deed: Deed::WoundUp, .. } => Some("a wind-up"),
        Event::Boss { deed: Deed::Charged, .. } => Some("a charge"),
        Event::Empowered { .. } => Some("a power-up"),
        Event::Hit { era: 6, victim: PLAYER, .. } => Some("struck by the last era"),
        Event::Died { victim, .. } if victim.xp > 1 => Some("orbs in flight"),
        Event::Spawned { slot: PLAYER, .. } => Some("respawned"),
        Event::Swung { slot: PLAYER, .. } => Some("mid-swing"),
        _ => None,
    })
}

/// Plays a game beside copies loaded from it, and returns the occasions on which it was saved.
fn play_beside_copies(
    mut game: Session<Arena>,
    bot: Option<&'static str>,
) -> BTreeSet<&'static str> {
    let (seed, mut rng) = (game.seed(), Rng::stream(game.seed(), "test"));
    let (mut copies, mut occasions) = (Vec::new(), BTreeSet::new());
    for tick in 0..3000 {
        let meddling = Meddling::draw(&mut rng, game.settings(), bot.is_none());
        meddling.visit(&mut game);
        copies.iter_mut().for_each(|(_, copy)| meddling.visit(copy));

        if let Some(occasion) = occasion(&game).or((tick % 151 == 0).then_some("any time")) {
            let copy = Session::<Arena>::load(&game.save(), bot).unwrap();
            assert_same(&copy, &game, (seed, tick));
            copies.push((tick, copy));
            occasions.insert(occasion);
        }

        game.clear_events();
        game.step();
        copies.retain_mut(|(saved_at, copy)| {
            copy.clear_events();
            copy.step();
            assert_eq!(copy.events(), game.events(), "seed {seed}, saved at {saved_at}");
            if tick - *saved_at == FOLLOWED_TICKS {
                assert_same(copy, &game, (seed, *saved_at));
            }
            tick - *saved_at < FOLLOWED_TICKS
        });
    }
    occasions
}

fn assert_same(copy: &Session<Arena>, game: &Session<Arena>, seed_and_tick: (u64, u32)) {
    let observe = |game: &Session<Arena>| {
        let arena = game.rules();
        let record = (
            arena.life(),
            arena.fall(),
            arena.hero(PLAYER).xp_to_beat(),
            game.ranked_score(Seat::FIRST),
        );
        (game.report(), record, warriors(arena), pickups(arena))
    };
    assert_eq!(observe(copy), observe(game), "{seed_and_tick:?}");
    assert!(copy.save() == game.save(), "{seed_and_tick:?}");
}

#[test]
fn saving_and_loading_changes_nothing_whoever_plays() {
    for bot in Arena::BOTS.iter().map(|kind| Some(kind.name)).chain([None]) {
        let mut wanted =
            Vec::from(["any time", "just edited", "dead", "orbs in flight", "mid-swing"]);
        // The careful bot takes many games to die.
        let seen_all = (0..40).any(|seed| {
            let occasions = play_beside_copies(brawl(seed, bot), bot);
            wanted.retain(|occasion| !occasions.contains(occasion));
            seed >= 2 && wanted.is_empty()
        });
        assert!(seen_all, "{bot:?} was never saved {wanted:?}");
    }
}

#[test]
fn nor_does_it_in_conquest() {
    let mut wanted = Vec::from(["a wind-up", "a charge", "a power-up", "struck by the last era"]);
    for (seed, bot) in (0..).zip([Some("casual"), None]) {
        let mut game = melee(seed, bot);
        // To just before the first boss.
        game.run(2600, || 0);
        let occasions = play_beside_copies(game, bot);
        wanted.retain(|occasion| !occasions.contains(occasion));
    }
    assert!(wanted.is_empty(), "it was never saved on {wanted:?}");
}

#[test]
fn the_score_is_that_of_the_present_life() {
    let score = |points, details, attempt, over| Some(Score { points, details, attempt, over });
    let mut stage = Stage::duel(0, [0, 0], 80.0);
    assert_eq!(stage.arena.score(), score(0, [0, 0], 1, false));
    stage.slay(RIVAL);
    stage.set_xp(PLAYER, 350);
    assert_eq!(stage.arena.score(), score(350, [2, 1], 1, false));

    stage.put(RIVAL, 3, stage.warrior(PLAYER).position + vec2(80.0, 0.0));
    stage.slay(PLAYER);
    assert_eq!(stage.arena.score(), score(350, [2, 1], 1, true));
    assert_eq!(stage.arena.fall().map(|fall| fall.killer_era), Some(3));
    assert_eq!(stage.arena.hero(PLAYER).xp_to_beat(), 0);

    stage.give(Command::Respawn).unwrap();
    assert_eq!(stage.arena.score(), score(0, [0, 0], 2, false));
    assert_eq!((stage.arena.fall(), stage.arena.hero(PLAYER).xp_to_beat()), (None, 350));
}
