//! Choosing a colour, in the edit panel's place so that the preview stays in sight.

use super::dialog::{PADDING, title_bar};
use super::edit::{Field, split};
use super::{ROW, Request, Shell, next_row};
use crate::draw::{Color, Icon};
use crate::math::{Rect, round, vec2};
use crate::ui::{Button, GAP, Stepper, TOUCH_TARGET, Ui};

const PALETTE: [(&str, i32); 14] = [
    ("Red", 0xFF4D4D),
    ("Orange", 0xFF9A36),
    ("Yellow", 0xFFE033),
    ("Green", 0x3FCB63),
    ("Sky", 0x45C4FF),
    ("Blue", 0x3D6BFF),
    ("Violet", 0x9152FF),
    ("White", 0xFFFFFF),
    ("Pink", 0xFFC2DA),
    ("Mint", 0xC4F2D2),
    ("Lilac", 0xDCCBFF),
    ("Brown", 0x8F5A2E),
    ("Navy", 0x232B5C),
    ("Black", 0x1A1A22),
];

/// Hue in degrees, then saturation and lightness in percent. The sliders keep this rather than
/// the colour, which forgets its hue on the way through grey.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::shell) struct Hsl([i32; 3]);

impl Hsl {
    pub fn of(rgb: i32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes().map(|channel| f32::from(channel) / 255.0);
        let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
        let (chroma, lightness) = (most - least, f32::midpoint(most, least));
        if chroma == 0.0 {
            return Self([0, 0, round(lightness * 100.0) as i32]);
        }
        let sixths = match most {
            _ if most == red => (green - blue) / chroma + 6.0,
            _ if most == green => (blue - red) / chroma + 2.0,
            _ => (red - green) / chroma + 4.0,
        };
        let saturation = chroma / (1.0 - (2.0 * lightness - 1.0).abs());
        let [hue, saturation, lightness] =
            [sixths * 60.0, saturation * 100.0, lightness * 100.0].map(|part| round(part) as i32);
        Self([hue % 360, saturation, lightness])
    }

    fn rgb(self) -> i32 {
        let [hue, saturation, lightness] = self.0.map(|part| part as f32);
        let (saturation, lightness) = (saturation / 100.0, lightness / 100.0);
        let channel = |offset: f32| {
            let turn = (offset + hue / 30.0) % 12.0;
            let swing = (turn - 3.0).min(9.0 - turn).clamp(-1.0, 1.0);
            round(255.0 * (lightness - saturation * lightness.min(1.0 - lightness) * swing)) as u8
        };
        i32::from_be_bytes([0, channel(0.0), channel(8.0), channel(4.0)])
    }
}

impl Shell {
    pub(super) fn color_page(&mut self) -> Option<Request> {
        let (ui, draft) = (&mut self.ui, self.draft.as_mut()?);
        let Field { index, item } = draft.field;
        let setting = &draft.settings.table()[index];
        let mut color = draft.settings.list(setting.key)[item];
        let shade = &mut draft.shade;

        let panel = split(&ui.viewport).panel;
        ui.panel(panel);
        let mut inner = panel.inset_by(vec2(PADDING, 12.0));
        let header = next_row(&mut inner, TOUCH_TARGET);
        let footer = inner.cut_bottom(ROW);
        inner.cut_bottom(GAP + 4.0);
        let mut picked = None;
        ui.scrolling(inner, |ui, column| {
            picked = palette(ui, column, color);
            let sliders =
                [("Hue", 360, 10, "°"), ("Vividness", 100, 5, "%"), ("Lightness", 100, 5, "%")];
            for (part, (label, most, step, unit)) in sliders.into_iter().enumerate() {
                let stepper =
                    Stepper::new(label, 0, most, step).with_swatch(Color::hex(color as u32));
                let (row, value) = (next_row(column, ROW), shade.0[part]);
                if let Some(value) = ui.stepper(row, stepper, value, format_args!("{value}{unit}"))
                {
                    shade.0[part] = value;
                    color = shade.rgb();
                }
            }
        });
        if ui.button(footer.column(0, 2, GAP), Button::new("Default").with_icon(Icon::RESTART)) {
            picked = setting.defaults().nth(item);
        }
        if let Some(picked) = picked {
            (color, *shade) = (picked, Hsl::of(picked));
        }
        draft.settings.adjust(index, item, color);
        let done = Button::new("Done").with_icon(Icon::CHECK).primary();
        let done = ui.button(footer.column(1, 2, GAP), done);
        title_bar(ui, header, setting.item_label(item)).or(done.then_some(Request::Back))
    }
}

fn palette(ui: &mut Ui, column: &mut Rect, chosen: i32) -> Option<i32> {
    let across = ((column.width() / TOUCH_TARGET) as usize).clamp(1, PALETTE.len() / 2);
    let mut picked = None;
    for colors in PALETTE.chunks(across) {
        let row = column.cut_top(ROW);
        for (index, &(name, rgb)) in colors.iter().enumerate() {
            let area = row.column(index, across, 0.0);
            let (response, color) = (ui.clickable(name, area), Color::hex(rgb as u32));
            let chip = area.inset(4.0 - response.lit + 2.0 * response.sunk);
            ui.swatch(chip, color);
            if rgb == chosen {
                ui.draw.icon(Icon::CHECK, chip.center(), 20.0, color.ink());
            }
            ui.focus_ring(response, chip, ui.theme.radius);
            picked = picked.or(response.clicked.then_some(rgb));
        }
    }
    column.cut_top(GAP);
    picked
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn known_colours_have_their_hue_and_come_back() {
        for (rgb, hsl) in
            [(0xFF0000, [0, 100, 50]), (0x00FFFF, [180, 100, 50]), (0x663399, [270, 50, 40])]
        {
            assert_eq!((Hsl::of(rgb), Hsl(hsl).rgb()), (Hsl(hsl), rgb));
        }
        assert_eq!(Hsl::of(0xFFFFFF), Hsl([0, 0, 100]));
    }
}
