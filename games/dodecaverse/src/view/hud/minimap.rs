//! The map in small.

use crate::rules::data::Terrain;
use crate::rules::{Outlook, Pos};
use crate::view::art;
use crate::view::lens::{Lens, middle_of};
use alloc::vec::Vec;
use pentacade_core::draw::{Color, Paint, Raster};
use pentacade_core::math::{Rect, Vec2, vec2};
use pentacade_core::rules::Seat;
use pentacade_core::ui::Ui;

/// It shows at most this many tiles each way. In a larger world it follows the view in steps.
const MAX_SIDE: i32 = 144;
const STEP: i32 = 24;
/// The tiles of fog that it shows round all that is known.
const RIM: i32 = 3;

fn color(terrain: Option<Terrain>) -> Color {
    Color::hex(match terrain {
        None => return art::FOG,
        Some(Terrain::Sea) => return art::SEA,
        Some(Terrain::Shallows | Terrain::River | Terrain::Lake | Terrain::Ford) => 0x469FC6,
        Some(Terrain::Plains | Terrain::Isle) => 0x85BC5A,
        Some(Terrain::Forest) => 0x3D8350,
        Some(Terrain::Mountain) => 0x9A8F9C,
        Some(Terrain::Ash) => 0x4A4058,
        Some(Terrain::Volcano) => 0xFF7A3C,
    })
}

pub struct Minimap {
    texels: Vec<[u8; 4]>,
    /// The first tile, the turn and the seat that they were painted for.
    painted: Option<(Pos, u32, Seat)>,
    /// The first tile and the side of the square that they were cropped to.
    crop: (Pos, i32),
}

impl Minimap {
    pub fn new() -> Self {
        Self {
            texels: Vec::with_capacity((MAX_SIDE * MAX_SIDE) as usize),
            painted: None,
            crop: (Pos::default(), 1),
        }
    }

    /// Paints the least square that holds all that is known of the one at `first`.
    fn paint(&mut self, outlook: Outlook<'_>, first: Pos, side: i32) {
        let torus = outlook.torus();
        let square = |side: i32| (0..side * side).map(move |index| [index % side, index / side]);
        let (mut least, mut most) = ([side; 2], [0; 2]);
        for step in square(side).filter(|&it| outlook.terrain(torus.offset(first, it)).is_some()) {
            least = [0, 1].map(|axis| least[axis].min(step[axis]));
            most = [0, 1].map(|axis| most[axis].max(step[axis]));
        }
        let known = (most[0] - least[0]).max(most[1] - least[1]);
        let side = if known < 0 { side } else { side.min(known + 1 + 2 * RIM) };
        let first =
            torus.offset(first, [0, 1].map(|axis| (least[axis] + most[axis] + 1 - side) / 2));
        self.crop = (first, side);
        self.texels.clear();
        self.texels
            .extend(square(side).map(|it| color(outlook.terrain(torus.offset(first, it))).0));
    }

    /// Returns the point of the world that was tapped.
    pub fn draw(
        &mut self,
        ui: &mut Ui,
        frame: Rect,
        outlook: Outlook<'_>,
        lens: &Lens,
        is_live: bool,
    ) -> Option<Vec2> {
        let (torus, home) = (outlook.torus(), outlook.realm(outlook.seat()).0);
        let side = torus.height.min(MAX_SIDE);
        let focus = Pos { x: lens.focus().x as i32, y: lens.focus().y as i32 };
        let [x, y] = torus.delta(home, focus);
        let strayed = [x * i32::from(torus.width > side), y * i32::from(torus.height > side)];
        let first = torus.offset(home, strayed.map(|it| it / STEP * STEP - side / 2));
        let key = (first, outlook.turn(), outlook.seat());
        if self.painted.replace(key) != Some(key) {
            self.paint(outlook, first, side);
        }

        let (first, side) = self.crop;
        let area = frame.inset(4.0);
        let scale = area.width() / side as f32;
        ui.draw.raster(Raster { size: [side as u16; 2], texels: &self.texels }, area);
        let spot = |pos| area.min + middle_of(torus.offset(pos, [-first.x, -first.y])) * scale;
        let units = outlook
            .units()
            .filter(|(_, unit)| unit.vehicle.sails() || unit.vehicle.is_martial())
            .map(|(_, unit)| (unit.pos, Color::WHITE));
        let volcanoes =
            outlook.player().volcanoes.into_iter().map(|pos| (pos, color(Some(Terrain::Volcano))));
        let own = if outlook.is_at_war() { art::house(outlook.seat()).1 } else { art::GOLD };
        let rivals = outlook.sightings().map(|it| (it.pos, art::house(it.owner()).1));
        let dots =
            outlook.buildings().map(|it| (it.pos, own)).chain(units).chain(volcanoes).chain(rivals);
        for (pos, color) in dots.filter(|&(pos, _)| area.contains(spot(pos))).take(600) {
            ui.draw.rect(Rect::centered(spot(pos), Vec2::splat(3.0)), 0.0, color);
        }
        let [x, y] = torus.delta(torus.offset(first, [side / 2; 2]), focus);
        let middle = (area.center() + vec2(x as f32, y as f32) * scale).max(area.min).min(area.max);
        let seen = Rect::centered(middle, lens.extent() * scale).intersection(area);
        ui.draw.rect(seen, 2.0, Paint::outline(Color::WHITE, 1.5));

        let is_tapped = is_live && ui.tappable("Minimap", frame).clicked;
        let tap = ui.input.pointers().find(|pointer| pointer.released).filter(|_| is_tapped)?;
        Some(vec2(first.x as f32, first.y as f32) + (tap.position - area.min) / scale)
    }
}
