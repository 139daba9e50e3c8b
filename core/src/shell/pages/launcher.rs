//! The list of games.

use super::{Host, Page, ROW, Request, Shell};
use crate::art;
use crate::draw::{Color, Icon, Paint, TextStyle};
use crate::game::GameInfo;
use crate::math::{Rect, TAU, Vec2, ceil, sin, vec2};
use crate::rng::Rng;
use crate::ui::{Button, GAP, Ui};

/// The emblem's five colours.
const FACETS: [u32; 5] = [0xFFB43A, 0xFF5D73, 0xA678FF, 0x38C6F4, 0x5FDD8B];
const DRIFTERS: usize = 15;
const MAX_WIDTH: f32 = 1120.0;
const MIN_CARD_WIDTH: f32 = 320.0;
const CARD_GAP: f32 = 20.0;
/// A card that is alone across the screen, and this wide, has its words beside its cover.
const WIDE_CARD: f32 = 520.0;
const MAX_CARD_HEIGHT: f32 = 440.0;
const PLAY_HEIGHT: f32 = 56.0;
const CAPTION_HEIGHT: f32 = 76.0;
/// The least and greatest height of a cover above its words, as a share of its width.
const COVER_SHARES: [f32; 2] = [0.48, 0.64];

#[derive(Clone, Copy, PartialEq)]
enum CardShape {
    /// The words stand beside the cover.
    Wide,
    /// They take this height below it.
    Tall(f32),
    /// Only the name and tagline do, so that more games are in sight.
    Captioned,
}

impl Shell {
    /// Coloured light and drifting pentagons.
    pub(super) fn launcher_scenery(&mut self) {
        let (draw, full, time) = (&mut self.ui.draw, self.ui.viewport.full, self.ambient_time);
        draw.set_background(self.ui.theme.backdrop);
        let reach = full.size().max_element() * 0.45;
        draw.glow(full.at(0.08, 0.0), reach, Color::hex(FACETS[2]).faded(0.2));
        draw.glow(full.at(0.95, 1.0), reach, Color::hex(FACETS[3]).faded(0.14));

        let mut rng = Rng::stream(5, "launcher");
        for index in 0..DRIFTERS {
            let radius = rng.between(12.0, 44.0);
            let across = (index as f32 + rng.unit()) / DRIFTERS as f32;
            let rise = rng.unit() + time * rng.between(0.006, 0.016);
            let center = full.inset_by(vec2(0.0, -radius)).at(across, ceil(rise) - rise);
            let turn = rng.unit() * TAU + time * rng.between(-0.2, 0.2);
            let corner = |n: usize| center + Vec2::from_angle(turn + n as f32 * TAU / 5.0) * radius;
            // Opaque, so that the sides do not double up at the corners.
            let strength = 0.3 + 0.06 * sin(time + index as f32);
            let color = self.ui.theme.panel.mix(Color::hex(FACETS[index % 5]), strength);
            (0..5).for_each(|n| draw.line(corner(n), corner(n + 1), 2.5, color));
        }
    }

    pub(super) fn launcher_page(&mut self, host: &dyn Host) -> Option<Request> {
        let ui = &mut self.ui;
        let safe = ui.viewport.safe;
        let margin = (safe.size().min_element() * 0.05).clamp(12.0, 40.0);
        let room = safe.inset(margin);
        let room = room.middle(vec2(MAX_WIDTH, room.height()));

        let count = self.slots.len();
        let columns =
            (((room.width() + CARD_GAP) / (MIN_CARD_WIDTH + CARD_GAP)) as usize).clamp(1, count);
        let width = room.column(0, columns, CARD_GAP).width();
        let header_height = (room.height() * 0.11).clamp(ROW, 72.0);
        let rows = count.div_ceil(columns) as f32;
        let share = (room.height() - header_height - margin + CARD_GAP) / rows - CARD_GAP;
        let tallest = self.slots.iter().map(|slot| words_height(ui, slot.cabinet.info, width));
        let words = tallest.fold(0.0, f32::max);
        let (shape, card_height) = if columns == 1 && (width >= WIDE_CARD || !ui.viewport.upright())
        {
            (CardShape::Wide, share.min(MAX_CARD_HEIGHT).min(width * 0.5).max(200.0))
        } else if share >= words + width * COVER_SHARES[0] {
            (CardShape::Tall(words), share.min(words + width * COVER_SHARES[1]))
        } else {
            let [least, most] = COVER_SHARES.map(|cover| CAPTION_HEIGHT + width * cover);
            (CardShape::Captioned, share.clamp(least, most))
        };
        let grid_height = rows * (card_height + CARD_GAP) - CARD_GAP;
        let mut page = room.middle(vec2(room.width(), header_height + margin + grid_height));
        let mut header = page.cut_top(header_height);
        page.cut_top(margin);

        let mut request = None;
        ui.scrolling(page, |ui, column| {
            let mut row = *column;
            for (index, slot) in self.slots.iter().enumerate() {
                if index % columns == 0 {
                    column.cut_top(if index == 0 { 0.0 } else { CARD_GAP });
                    row = column.cut_top(card_height);
                }
                // A last row that is not full stands in the middle.
                let missing = (index / columns * columns + columns).saturating_sub(count);
                let indent = vec2(missing as f32 * (width + CARD_GAP) / 2.0, 0.0);
                let area = row.column(index % columns, columns, CARD_GAP).moved(indent);
                if card(ui, area, slot.cabinet.info, shape) {
                    request = Some(Request::Game(index));
                }
            }
        });

        let tools = [
            Some((Button::icon(Icon::GEAR, "Options"), Request::Open(Page::Options))),
            host.can_quit().then_some((Button::icon(Icon::POWER, "Quit"), Request::Quit)),
        ];
        let mut corner = header.cut_right(tools.iter().flatten().count() as f32 * (ROW + GAP));
        for (button, wanted) in tools.into_iter().flatten() {
            corner.cut_left(GAP);
            if ui.button(corner.cut_left(ROW).middle(Vec2::splat(ROW)), button) {
                request = Some(wanted);
            }
        }
        header.cut_right(GAP);
        let mark = header_height.min(header.width() * 0.22);
        ui.draw.sprite(art::MARK.within(header.cut_left(mark)));
        header.cut_left(mark * 0.2);
        ui.draw.sprite(art::WORDMARK.within(header.cut_left(mark * 4.0)));
        request
    }
}

/// The height that a narrow card needs below its cover.
fn words_height(ui: &Ui, info: &GameInfo, width: f32) -> f32 {
    ui.theme.body().height(info.blurb, width - 40.0) + PLAY_HEIGHT + 126.0
}

/// One game: the whole card is its button.
fn card(ui: &mut Ui, area: Rect, info: &GameInfo, shape: CardShape) -> bool {
    let response = ui.clickable(info.title, area);
    let theme = ui.theme;
    let radius = theme.radius * 1.8;
    ui.draw.rect(area, radius, Paint::gradient(theme.panel.lighter(0.05), theme.panel));
    let rim = theme.text.faded(0.12).mix(theme.accent, response.lit);
    ui.draw.rect(area, radius, Paint::outline(rim, 1.5));
    ui.focus_ring(response, area, radius);

    let wide = shape == CardShape::Wide;
    let roomy = wide && area.height() > 360.0;
    let mut words = area;
    let cover = match shape {
        CardShape::Wide => words.cut_left(area.width() * if roomy { 0.63 } else { 0.5 }),
        CardShape::Tall(height) => words.cut_top(area.height() - height),
        CardShape::Captioned => words.cut_top(area.height() - CAPTION_HEIGHT),
    };
    // A cover may take some frames to paint.
    let stand_in = Paint::gradient(info.theme.backdrop, info.theme.raised);
    ui.draw.rect(cover.inset(9.0), radius - 8.0, stand_in);
    ui.draw.rounded_sprite(info.cover.filling(cover.inset(8.0)), radius - 8.0);

    if shape == CardShape::Captioned {
        let mut words = words.inset_by(vec2(16.0, 10.0)).moved(vec2(0.0, -4.0));
        let play = Button::icon(Icon::PLAY, "Play").primary();
        ui.draw_button(words.cut_right(PLAY_HEIGHT), play, response.lit, response.sunk);
        words.cut_right(GAP);
        ui.draw.label(info.title, words.cut_top(32.0), theme.heading());
        ui.draw.label(info.tagline, words, TextStyle::bold(15.0, theme.accent));
        return response.clicked;
    }
    let mut words = words.inset(if roomy { 32.0 } else { 20.0 });
    words.min -= if wide { vec2(8.0, 0.0) } else { vec2(0.0, 12.0) };
    let play = Button::new("Play").with_icon(Icon::PLAY).primary();
    ui.draw_button(words.cut_bottom(PLAY_HEIGHT), play, response.lit, response.sunk);
    let [title, tagline, blurb] = if roomy { [52.0, 19.0, 17.0] } else { [30.0, 16.0, 14.5] };
    ui.draw.label(info.title, words.cut_top(title * 1.35), TextStyle::bold(title, theme.text));
    ui.draw.label(
        info.tagline,
        words.cut_top(tagline * 1.6),
        TextStyle::bold(tagline, theme.accent),
    );
    words.cut_top(blurb * 0.7);
    let style = TextStyle::regular(blurb, theme.muted);
    if style.height(info.blurb, words.width()) <= words.height() {
        ui.draw.paragraph(info.blurb, words, style);
    }
    response.clicked
}
