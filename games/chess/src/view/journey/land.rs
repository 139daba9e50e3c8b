//! The picture of a region, and the places in it.

use super::JourneyScreen;
use super::guide::banner_room;
use crate::content::Site;
use crate::rules::journey::{Journey, Stage};
use crate::view::art::{self, CREAM, GOLD, INK};
use crate::view::frame::Frame;
use crate::view::layout::{GAP, RIM};
use pentacade_core::draw::{Color, DrawList, Icon, Paint, Sprite, TextStyle};
use pentacade_core::flourish::scatter;
use pentacade_core::game::Role;
use pentacade_core::math::{Rect, Vec2, ease, sin, vec2};
use pentacade_core::ui::{Button, TOUCH_TARGET};

pub const FADE_SECONDS: f32 = 0.35;
/// These are in widths of the picture. A site is tapped around this, from its name.
const REACH: Rect = Rect { min: vec2(-0.135, -0.185), max: vec2(0.135, 0.035) };
const PORTRAIT: Vec2 = vec2(-0.105, -0.085);
const PORTRAIT_SIZE: f32 = 0.115;
const LETTERS: f32 = 0.026;
const MIN_LETTERS: f32 = 11.0;
/// On a narrower picture, names with icons would touch.
const SMALLEST_WITH_ICONS: f32 = 340.0;
/// A panel lower than this gets all but this share of the picture's height, which then shows this
/// share of its width.
const ROOMY_PANEL: f32 = 400.0;
const STRIP: f32 = 0.4;
const CLOSE_UP: f32 = 0.8;
const MOTES: u16 = 22;
/// One for each [`Site`].
const ICONS: [Icon; 7] =
    [Icon::PAWN, Icon::BULB, Icon::GEAR, Icon::SWORD, Icon::HEART, Icon::DICE, Icon::FLAG];

/// What stands at a place in a picture.
pub struct Marker<'a> {
    pub name: &'a str,
    pub place: Vec2,
    /// Says what kind of place it is.
    pub icon: Icon,
    pub portrait: Option<Sprite>,
    /// It is on the portrait, or else in place of the icon.
    pub badge: Option<Sprite>,
    pub is_chosen: bool,
}

/// Fills the board's place with `picture`, which fades in with `age`. Returns where it is.
pub fn frame_picture(frame: &mut Frame<'_, '_>, picture: Sprite, age: f32) -> Rect {
    let area = frame.layout.board.inset(-frame.layout.board.width() * RIM);
    let (draw, radius) = (&mut frame.ui.draw, area.width() * RIM * 1.2);
    draw.rounded_sprite(picture.filling(area), radius);
    draw.rect(area, radius, INK.faded(1.0 - ease::out(age / FADE_SECONDS)));
    draw.rect(area, radius, Paint::outline(CREAM.faded(0.2), 1.5));
    area
}

impl Marker<'_> {
    /// Returns whether it was pressed.
    pub fn show(&self, frame: &mut Frame<'_, '_>, picture: Rect, time: f32) -> bool {
        let (anchor, width) = (picture.at(self.place.x, self.place.y), picture.width());
        let reach = Rect { min: anchor + REACH.min * width, max: anchor + REACH.max * width };
        let mut reach = Rect::centered(reach.center(), reach.size().max(Vec2::splat(TOUCH_TARGET)));
        reach.min.y = reach.min.y.max(picture.min.y + banner_room(picture));
        let response = frame.is_live.then(|| frame.ui.clickable(self.name, reach));
        let (lit, draw) = (response.map_or(0.0, |it| it.lit), &mut frame.ui.draw);
        if let Some(portrait) = self.portrait {
            let size = PORTRAIT_SIZE * width * (1.0 + 0.08 * lit);
            draw.sprite(portrait.at(anchor + PORTRAIT * width, size));
        }
        let (fill, ink) = if self.is_chosen { (GOLD, INK) } else { (INK.faded(0.88), CREAM) };
        let style = TextStyle::bold((LETTERS * width).max(MIN_LETTERS), ink).centered();
        let height = (LETTERS * width).max(MIN_LETTERS) * 1.75;
        let has_badge = self.badge.is_some() && self.portrait.is_none();
        let has_icon = !has_badge && width >= SMALLEST_WITH_ICONS;
        let indent = f32::from(has_badge || has_icon) * 0.6 * height;
        let size = vec2(style.width(self.name) + 0.8 * height + indent, height);
        let room = picture.inset_by(size / 2.0 + 2.0);
        let plate = Rect::centered(anchor.max(room.min).min(room.max), size);
        let emblem = plate.min + vec2(0.58, 0.5) * height;
        draw.rect(plate, height / 2.0, fill);
        let rim = if self.is_chosen { INK } else { CREAM.faded(0.3).mix(GOLD, lit) };
        draw.rect(plate, height / 2.0, Paint::outline(rim, 1.0 + lit));
        draw.text(self.name, plate.center() + vec2(indent / 2.0, 0.0), style);
        if has_icon {
            draw.icon(self.icon, emblem, 0.6 * height, if self.is_chosen { INK } else { GOLD });
        }
        if let Some(badge) = self.badge {
            let corner = match self.portrait {
                Some(_) => anchor + (PORTRAIT + vec2(0.04, -0.052)) * width,
                None => emblem - vec2(0.15 * height, 0.0),
            };
            draw.sprite(badge.at(corner + vec2(0.0, 2.0 * sin(time * 4.0)), height * 1.1));
        }
        response
            .inspect(|&it| frame.ui.focus_ring(it, plate, height / 2.0))
            .is_some_and(|it| it.clicked)
    }
}

impl JourneyScreen {
    /// On a phone, a site takes the place of its region, in a strip that leaves more of the screen
    /// to `panel`. Returns whether it has.
    pub(super) fn close_up(
        &mut self,
        frame: &mut Frame<'_, '_>,
        journey: &Journey,
        panel: &mut Rect,
    ) -> bool {
        let (board, region) = (frame.layout.board, journey.region);
        let is_cramped = panel.min.y > board.max.y && panel.height() < ROOMY_PANEL;
        let Some(site) = self.site.filter(|_| is_cramped) else { return false };
        let mut strip =
            Rect { min: vec2(panel.min.x, board.min.y), max: vec2(panel.max.x, board.max.y) };
        strip = strip.cut_top((board.height() * STRIP).max(2.0 * TOUCH_TARGET + GAP));
        panel.min.y = strip.max.y + GAP;
        let size = CLOSE_UP * vec2(1.0, (strip.height() / strip.width().max(1.0)).min(1.0));
        let center = (region.landmark(site).place + REACH.center() - vec2(0.0, 0.06))
            .max(size / 2.0)
            .min(1.0 - size / 2.0);
        let view = region.scene.part(Rect::centered(center, size));
        frame.ui.draw.rounded_sprite(view.filling(strip), frame.ui.theme.radius);
        self.guide(frame, journey, strip);
        let corner = strip.inset(3.0).cut_bottom(TOUCH_TARGET).cut_left(TOUCH_TARGET);
        if frame.scene.role == Role::Player
            && frame.button(corner, Button::icon(Icon::BACK, "Leave"))
        {
            self.go_back();
        }
        true
    }

    pub(super) fn land(&mut self, frame: &mut Frame<'_, '_>, journey: &Journey) {
        let region = journey.region;
        let picture = frame_picture(frame, region.scene, self.age);
        motes(&mut frame.ui.draw, picture, region.motes, self.time);
        self.guide(frame, journey, picture);
        let mut sites = Site::ALL;
        // The keys go through them in reading order.
        sites.sort_unstable_by_key(|&it| {
            (1000.0 * region.landmark(it).place.y) as u32 * 8 + it as u32
        });
        for site in sites {
            let (landmark, boss) = (region.landmark(site), region.boss);
            let is_at_large = site == Site::Lair && !journey.has_beaten(boss);
            let marker = Marker {
                name: landmark.name,
                place: landmark.place,
                icon: ICONS[site as usize],
                portrait: region
                    .keeper(site)
                    .map(|it| it.portrait)
                    .or(is_at_large.then_some(boss.portrait)),
                badge: badge(journey, site),
                is_chosen: self.site == Some(site),
            };
            if marker.show(frame, picture, self.time) {
                self.visit(site);
            }
        }
        self.token.draw(&mut frame.ui.draw, picture);
    }
}

fn badge(journey: &Journey, site: Site) -> Option<Sprite> {
    let region = journey.region;
    let mut goals =
        journey.quests_at(Stage::Taken).map(|it| it.goal).filter(|&it| !journey.meets(it));
    match region.keeper(site).and_then(|person| journey.topic(person)) {
        Some(quest) if journey.stage(quest) == Stage::Taken => Some(art::READY),
        Some(_) => Some(art::NEWS),
        None if site == Site::Lair && !journey.is_boss_out(region) => Some(art::PADLOCK),
        None => goals
            .any(|goal| journey.whereabouts(goal.measure) == Some((region, site)))
            .then_some(art::SCROLL),
    }
}

/// Pollen, spray, sparks or worse, rising through the picture.
pub fn motes(draw: &mut DrawList, picture: Rect, color: Color, time: f32) {
    for mote in 0..MOTES {
        let [x, y, size] = scatter(mote);
        let life = (y + time * (0.05 + 0.05 * size)) % 1.0;
        let sway = 0.02 * sin(time * 0.8 + 9.0 * y);
        let center = picture.at(0.04 + 0.92 * x + sway, 0.96 - 0.6 * size - 0.3 * life);
        let shine = color.faded(3.2 * life * (1.0 - life));
        draw.circle(center, picture.width() * (0.002 + 0.003 * y), Paint::soft(shine, 1.5));
    }
}
