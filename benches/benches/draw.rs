//! A frame of 100,000 sprites, beside a bare loop that writes 32 bytes for each. The draw list's
//! quads are the vertex data: the renderer uploads them as they are.

use criterion::{Criterion, SamplingMode};
use pentacade_core::draw::{Color, DrawList, Sheet, Sprite};
use pentacade_core::math::{Vec2, vec2};
use pentacade_core::rng::Rng;
use std::hint::black_box;
use std::time::Duration;

const SPRITES: usize = 100_000;
const PIXELS: Vec2 = vec2(1920.0, 1080.0);
const SCALE: f32 = 1.5;

static SHEET: Sheet = Sheet::new(&[], [64, 64]);
const SPRITE: Sprite = Sprite::new(&SHEET, [0, 0, 16, 16]);

struct Bird {
    center: Vec2,
    heading: Vec2,
    width: f32,
    color: Color,
}

fn draw(list: &mut DrawList, birds: &[Bird]) {
    list.begin(PIXELS, black_box(SCALE));
    let sprite = black_box(SPRITE);
    for bird in birds {
        list.sprite(sprite.at(bird.center, bird.width).pointing(bird.heading).tinted(bird.color));
    }
}

fn write(vertices: &mut [[u32; 8]], birds: &[Bird]) {
    for (vertex, Bird { center, heading, width, color }) in vertices.iter_mut().zip(birds) {
        let [x, y, cosine, sine, width] =
            [center.x, center.y, heading.x, heading.y, *width].map(f32::to_bits);
        *vertex = [x, y, cosine, sine, width, u32::from_ne_bytes(color.0), 0, u32::MAX];
    }
}

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(2))
        .configure_from_args();
    let mut rng = Rng::stream(0, "birds");
    let bird = |_| Bird {
        center: vec2(rng.unit(), rng.unit()) * PIXELS / SCALE,
        heading: rng.direction(),
        width: rng.between(2.0, 6.0),
        color: Color::WHITE.faded(rng.unit()),
    };
    let birds: Vec<Bird> = (0..SPRITES).map(bird).collect();
    let (mut list, mut vertices) = (DrawList::default(), vec![[0; 8]; SPRITES]);
    draw(&mut list, &birds);
    assert_eq!((list.quads().len(), list.batches().len()), (SPRITES, 1));

    let mut group = criterion.benchmark_group("Draw list, 100,000 sprites");
    group.sampling_mode(SamplingMode::Flat);
    group.bench_function("pentacade", |bencher| {
        bencher.iter(|| draw(black_box(&mut list), black_box(&birds)));
    });
    group.bench_function("bare loop", |bencher| {
        bencher.iter(|| write(black_box(&mut vertices), black_box(&birds)));
    });
}
