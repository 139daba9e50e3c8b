use super::*;
use crate::math::vec2;
use alloc::vec::Vec;

static FIRST: Sheet = Sheet::new(&[1], [64, 64]);
static SECOND: Sheet = Sheet::new(&[2], [64, 64]);
const SPOT: Vec2 = vec2(50.0, 50.0);
const STYLE: TextStyle = TextStyle::bold(16.0, Color::WHITE);

fn frame(scale: f32) -> DrawList {
    let mut draw = DrawList::default();
    draw.begin(vec2(400.0, 400.0), scale);
    draw
}

fn stamp(sheet: &'static Sheet) -> Stamp {
    Sprite::new(sheet, [0, 0, 32, 16]).at(SPOT, 10.0)
}

#[test]
fn a_new_sheet_or_clip_costs_a_draw_call() {
    let mut draw = frame(1.0);
    draw.circle(SPOT, 5.0, Color::WHITE);
    draw.sprite(stamp(&FIRST));
    draw.look_through(&Camera { focus: SPOT, anchor: SPOT, zoom: 2.0 });
    draw.text("ab", SPOT, STYLE);
    draw.sprite(stamp(&FIRST));
    draw.sprite(stamp(&SECOND));
    draw.clip(Rect::centered(SPOT, vec2(20.0, 20.0)));
    draw.sprite(stamp(&SECOND));
    assert_eq!(draw.batches().iter().map(|batch| batch.quads).collect::<Vec<_>>(), [5, 1, 1]);
    assert_eq!(draw.batches()[2].clip, Rect::centered(SPOT, vec2(40.0, 40.0)));
}

#[test]
fn what_fills_the_screen_gets_a_draw_call_of_its_own() {
    let mut draw = frame(1.0);
    (0..5).for_each(|_| draw.sprite(stamp(&FIRST).stretched(Vec2::splat(20.0))));
    draw.circle(SPOT, 5.0, Color::WHITE);
    draw.sprite(stamp(&FIRST));
    draw.rect(Rect::new(Vec2::ZERO, vec2(400.0, 400.0)), 0.0, Color::BLACK);
    draw.text("ab", SPOT, STYLE);
    let batches: Vec<_> =
        draw.batches().iter().map(|batch| (batch.contents, batch.quads)).collect();
    use Contents::*;
    assert_eq!(batches, [(Sprites, 5), (Mixed, 2), (Boxes, 1), (Mixed, 2)]);
}

#[test]
fn a_camera_and_the_screens_scale_multiply() {
    let mut draw = frame(2.0);
    let camera = Camera { focus: vec2(40.0, 50.0), anchor: vec2(100.0, 100.0), zoom: 3.0 };
    draw.look_through(&camera);
    draw.sprite(stamp(&FIRST));
    let quad = draw.quads()[0];
    assert_eq!((quad.center, quad.half_size), (vec2(260.0, 200.0), vec2(30.0, 15.0)));
    assert_eq!(camera.to_world(camera.to_screen(SPOT)), SPOT);
}

#[test]
fn what_cannot_be_seen_is_not_sent() {
    let mut draw = frame(1.0);
    draw.circle(vec2(-20.0, 50.0), 10.0, Color::WHITE);
    draw.circle(Vec2::NAN, 10.0, Color::WHITE);
    assert_eq!(draw.quads().len(), 0);
    draw.line(vec2(50.0, -500.0), vec2(50.0, 5.0), 2.0, Color::WHITE);
    assert_eq!(draw.quads().len(), 1);
}

#[test]
fn a_full_list_drops_the_rest_and_stays_consistent() {
    for (alternate, expected) in [(false, MAX_QUADS), (true, MAX_BATCHES)] {
        let mut draw = frame(1.0);
        for index in 0..MAX_QUADS + 10 {
            let second = alternate && index % 2 == 1 && index < MAX_BATCHES;
            draw.sprite(stamp(if second { &SECOND } else { &FIRST }));
        }
        assert_eq!(draw.quads().len(), expected);
        assert_eq!(draw.batches().iter().map(|batch| batch.quads).sum::<usize>(), expected);
    }
}

#[test]
fn a_long_label_stays_in_its_area() {
    let mut draw = frame(1.0);
    let area = Rect::new(SPOT, vec2(90.0, 20.0));
    draw.label("<b>".repeat(500), area, STYLE);
    assert!(draw.quads().len() > 5);
    assert!(draw.quads().iter().all(|quad| area.contains(quad.center)));
}
