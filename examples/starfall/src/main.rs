//! Starfall: catch every falling star. `docs/making-a-game.md` walks through it.
#![windows_subsystem = "windows"]

use pentacade_core::prelude::*;

pentacade_core::include_art!(mod art = "art");
pentacade_platform::main!(Starfall);

const SKY: Rect = Rect { min: Vec2::ZERO, max: vec2(100.0, 100.0) };
const BASKET_WIDTH: f32 = 22.0;
const BASKET_STEP: f32 = 1.8;
const LEFT: Action = Action { label: "Left", keys: [Some(Key::Left), Some(Key::A)] };
const RIGHT: Action = Action { label: "Right", keys: [Some(Key::Right), Some(Key::D)] };

struct Night {
    rng: Rng,
    star: Vec2,
    basket: f32,
    aim: f32,
    caught: u16,
}

impl Rules for Night {
    const NAME: &str = "starfall";
    const BOTS: &[BotKind<Self>] = &[BotKind { name: "chaser", create: |_| Box::new(Chaser) }];
    type Command = f32;
    type Event = ();
    type Refusal = &'static str;

    fn new(seed: u64, _: &Settings) -> Self {
        let rng = Rng::stream(seed, "stars");
        Self { rng, star: SKY.at(0.5, 0.0), basket: 50.0, aim: 50.0, caught: 0 }
    }
    fn apply(&mut self, _: Seat, aim: f32, _: &mut Queue<()>) -> Result<(), &'static str> {
        (0.0..=SKY.max.x).contains(&aim).then(|| self.aim = aim).ok_or("That is too far.")
    }
    fn tick(&mut self, _: &mut Queue<()>) {
        self.basket += (self.aim - self.basket).clamp(-BASKET_STEP, BASKET_STEP);
        self.star.y = SKY.max.y.min(self.star.y + 0.8 + 0.06 * f32::from(self.caught));
        if self.star.distance(vec2(self.basket, SKY.max.y)) < BASKET_WIDTH / 2.0 {
            (self.star, self.caught) = (SKY.at(self.rng.unit(), 0.0), self.caught + 1);
        }
    }
    fn outcome(&self) -> Outcome {
        if self.star.y < SKY.max.y { Outcome::Playing } else { Outcome::Lost }
    }
    fn hash(&self, hasher: &mut StateHasher) {
        self.rng.hash(hasher);
        [self.star.x, self.star.y, self.basket, self.aim].into_iter().for_each(|x| hasher.float(x));
        hasher.uint(self.caught);
    }
    fn save(&self, out: &mut Writer) {
        self.rng.save(out);
        out.value(&([self.star.x, self.star.y, self.basket, self.aim], self.caught));
    }
    fn load(_: u64, _: &Settings, file: &mut Reader<'_>) -> Result<Self, Damaged> {
        let (rng, mut place) = (Rng::load(file)?, || file.within(0.0..=100.0));
        let (star, basket, aim) = (vec2(place()?, place()?), place()?, place()?);
        Ok(Self { rng, star, basket, aim, caught: file.within(..10_000)? })
    }
}

struct Chaser;

impl Bot<Night> for Chaser {
    fn think(&mut self, night: &Night, commands: &mut Queue<(Seat, f32)>) {
        commands.push((Seat::FIRST, night.star.x));
    }
}

struct Starfall;

impl Game for Starfall {
    type Rules = Night;
    const INFO: &GameInfo = &GameInfo {
        title: "Starfall",
        tagline: "Catch every falling star",
        logo: art::LOGO,
        actions: &[LEFT, RIGHT],
        ..GameInfo::PLAIN
    };
    const DRAWS_ENDING: bool = false;

    fn new(_: &Scene<'_, Night>) -> Self {
        Self
    }
    fn control(&mut self, ui: &Ui, scene: &Scene<'_, Night>, commands: &mut Commands<Self>) {
        let held = |action| f32::from(scene.bindings.held(action, &ui.input));
        let by_keys = scene.rules.basket + 6.0 * (held(RIGHT) - held(LEFT));
        let camera = Camera::fitting(SKY.inset(-16.0), scene.area);
        let finger = ui.input.pointers().find(|pointer| pointer.held);
        let aim = finger.map_or(by_keys, |finger| camera.to_world(finger.position).x);
        commands.push(aim.clamp(0.0, SKY.max.x));
    }
    fn draw(&mut self, ui: &mut Ui, scene: &Scene<'_, Night>, _: &mut Commands<Self>) {
        let Night { star, basket, caught, .. } = *scene.rules;
        ui.draw.set_background(ui.theme.backdrop);
        ui.draw.look_through(&Camera::fitting(SKY.inset(-16.0), scene.area));
        ui.draw.rect(SKY.inset(-12.0), 4.0, ui.theme.panel);
        ui.draw.text(caught, SKY.at(0.5, 0.1), TextStyle::bold(20.0, ui.theme.raised).centered());
        ui.draw.sprite(art::STAR.at(star, 11.0).turned(star.y / 20.0));
        ui.draw.sprite(art::BASKET.at(vec2(basket, SKY.max.y), BASKET_WIDTH));
    }
}
