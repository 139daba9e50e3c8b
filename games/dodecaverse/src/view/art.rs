//! The sprites, and which stands for what.

use crate::rules::data::{Good, Kind, Spell, Terrain, Vehicle};
use crate::rules::research::{Breakthrough, Project, Subject};
use crate::rules::{MAX_SEATS, Thing};
use crate::settings::BANNER;
use pentacade_core::draw::{Color, DrawList, Paint, Sheet, Sprite};
use pentacade_core::math::{Rect, Vec2, vec2};
use pentacade_core::rules::Seat;

include!(concat!(env!("OUT_DIR"), "/cover.rs"));
include!(concat!(env!("OUT_DIR"), "/sprites.rs"));

/// The texels along a tile.
pub const TILE: f32 = 16.0;
pub const SEA: Color = Color::hex(0x2B5F9E);
pub const FOG: Color = Color::hex(0x2E3360);
/// The sprites' outline.
pub const INK: Color = Color::hex(0x241F3A);
pub const GOLD: Color = Color::hex(0xFFCB52);
pub const GREEN: Color = Color::hex(0x86DE7A);
pub const RED: Color = Color::hex(0xFF8F7D);
pub const VIOLET: Color = Color::hex(0xC79BFF);

// Each is drawn between four tiles. One more than its index has a bit for each that it covers.
pub static SHALLOW_EDGES: [Sprite; 15] = [
    SHALLOW_1, SHALLOW_2, SHALLOW_3, SHALLOW_4, SHALLOW_5, SHALLOW_6, SHALLOW_7, SHALLOW_8,
    SHALLOW_9, SHALLOW_10, SHALLOW_11, SHALLOW_12, SHALLOW_13, SHALLOW_14, SHALLOW_15,
];
pub static LAND_EDGES: [Sprite; 15] = [
    LAND_1, LAND_2, LAND_3, LAND_4, LAND_5, LAND_6, LAND_7, LAND_8, LAND_9, LAND_10, LAND_11,
    LAND_12, LAND_13, LAND_14, LAND_15,
];
pub static ASH_EDGES: [Sprite; 15] = [
    ASH_1, ASH_2, ASH_3, ASH_4, ASH_5, ASH_6, ASH_7, ASH_8, ASH_9, ASH_10, ASH_11, ASH_12, ASH_13,
    ASH_14, ASH_15,
];
pub static FOG_EDGES: [Sprite; 15] = [
    FOG_1, FOG_2, FOG_3, FOG_4, FOG_5, FOG_6, FOG_7, FOG_8, FOG_9, FOG_10, FOG_11, FOG_12, FOG_13,
    FOG_14, FOG_15,
];

pub static MEADOWS: [Sprite; 4] = [MEADOW_0, MEADOW_1, MEADOW_2, MEADOW_3];
pub static FORESTS: [Sprite; 4] = [FOREST_0, FOREST_1, FOREST_2, FOREST_3];
pub static MOUNTAINS: [Sprite; 4] = [MOUNTAIN_0, MOUNTAIN_1, MOUNTAIN_2, MOUNTAIN_3];
pub static ISLES: [Sprite; 2] = [ISLE_0, ISLE_1];
pub static CLOUDS: [Sprite; 3] = [CLOUD_0, CLOUD_1, CLOUD_2];
pub static WAVES: [Sprite; 3] = [WAVE_0, WAVE_1, WAVE_2];
pub static RARES: [Sprite; 3] = [RARE_0, RARE_1, RARE_2];

/// A sprite, and its part that takes the owner's colour.
pub type Livery = [Sprite; 2];

pub static PORTALS: [Livery; 4] = [
    [PORTAL_0, PORTAL_0_COAT],
    [PORTAL_1, PORTAL_1_COAT],
    [PORTAL_2, PORTAL_2_COAT],
    [PORTAL_3, PORTAL_3_COAT],
];
pub static SCOUTS: [Livery; 2] = [[SCOUTS_0, SCOUTS_0_COAT], [SCOUTS_1, SCOUTS_1_COAT]];

pub static ARMIES: [Livery; 2] = [[ARMY_0, ARMY_0_COAT], [ARMY_1, ARMY_1_COAT]];
pub static CLASHES: [Sprite; 2] = [CLASH_0, CLASH_1];

/// A house's crest and its colour.
pub fn house(seat: Seat) -> (Sprite, Color) {
    let houses: [_; MAX_SEATS] = [
        (CREST_WAVE, BANNER as u32),
        (CREST_FLAME, 0xE8504A),
        (CREST_SUN, 0xFFCB3D),
        (CREST_STAR, 0xB072F0),
        (CREST_MOON, 0xECEAF4),
        (CREST_THORN, 0xFF8AC8),
    ];
    let (crest, color) = houses[usize::from(seat.0) % MAX_SEATS];
    (crest, Color::hex(color))
}

pub fn thing(thing: Thing) -> Livery {
    match thing {
        Thing::Building(kind) => building(kind),
        Thing::Site(_) => [SITE, SITE_COAT],
        Thing::Vehicle(it) => vehicle(it),
    }
}

pub fn building(building: Kind) -> Livery {
    match building {
        Kind::Castle => [CASTLE, CASTLE_COAT],
        Kind::Outpost => [OUTPOST, OUTPOST_COAT],
        Kind::Farm => [FARM, FARM_COAT],
        Kind::Sawmill => [SAWMILL, SAWMILL_COAT],
        Kind::Quarry => [QUARRY, QUARRY_COAT],
        Kind::Village => [VILLAGE, VILLAGE_COAT],
        Kind::Factory => [FACTORY, FACTORY_COAT],
        Kind::University => [UNIVERSITY, UNIVERSITY_COAT],
        Kind::Port => [PORT, PORT_COAT],
        Kind::Colony => [COLONY, COLONY_COAT],
        Kind::Station => [STATION, STATION_COAT],
        Kind::Pylon => [PYLON, PYLON_COAT],
        Kind::Portal => PORTALS[0],
        Kind::Barracks => [BARRACKS, BARRACKS_COAT],
    }
}

pub fn vehicle(vehicle: Vehicle) -> Livery {
    match vehicle {
        Vehicle::Truck => [TRUCK, TRUCK_COAT],
        Vehicle::Tractor => [TRACTOR, TRACTOR_COAT],
        Vehicle::ContainerShip => [CONTAINER_SHIP, CONTAINER_SHIP_COAT],
        Vehicle::TruckShip => [TRUCK_SHIP, TRUCK_SHIP_COAT],
        Vehicle::TractorShip => [TRACTOR_SHIP, TRACTOR_SHIP_COAT],
        Vehicle::Army => ARMIES[0],
        Vehicle::Battleship => [BATTLESHIP, BATTLESHIP_COAT],
    }
}

pub fn good(good: Good) -> Sprite {
    match good {
        Good::People => GOOD_PEOPLE,
        Good::Food => GOOD_FOOD,
        Good::Wood => GOOD_WOOD,
        Good::Stone => GOOD_STONE,
        Good::Iron => GOOD_IRON,
        Good::Oil => GOOD_OIL,
        Good::Cotton => GOOD_COTTON,
        Good::Deer => GOOD_DEER,
        Good::Leather => GOOD_LEATHER,
        Good::Cloth => GOOD_CLOTH,
        Good::Planks => GOOD_PLANKS,
        Good::Steel => GOOD_STEEL,
        Good::Glass => GOOD_GLASS,
        Good::WoodTools => GOOD_WOOD_TOOLS,
        Good::StoneTools => GOOD_STONE_TOOLS,
        Good::IronTools => GOOD_IRON_TOOLS,
        Good::Crystals => GOOD_CRYSTALS,
        Good::Soldiers => GOOD_SOLDIERS,
        Good::RareA => GOOD_RARE_0,
        Good::RareB => GOOD_RARE_1,
        Good::RareC => GOOD_RARE_2,
    }
}

pub fn spell(spell: Spell) -> Sprite {
    match spell {
        Spell::Dodecaverse => SPELL_DODECAVERSE,
        Spell::Wildwood => SPELL_WILDWOOD,
        Spell::Upheaval => SPELL_UPHEAVAL,
        Spell::Highlands => SPELL_HIGHLANDS,
        Spell::Deluge => SPELL_DELUGE,
        Spell::Slipgate => SPELL_SLIPGATE,
        Spell::Haste => SPELL_HASTE,
        Spell::Bounty => SPELL_BOUNTY,
        Spell::Farsight => SPELL_FARSIGHT,
        Spell::Renewal => SPELL_RENEWAL,
        Spell::Cradle => SPELL_CRADLE,
        Spell::Epiphany => SPELL_EPIPHANY,
        Spell::Alchemy => SPELL_ALCHEMY,
        Spell::Shatter => SPELL_SHATTER,
        Spell::Firestorm => SPELL_FIRESTORM,
        Spell::Valour => SPELL_VALOUR,
        Spell::Aegis => SPELL_AEGIS,
    }
}

pub fn terrain(terrain: Terrain) -> Sprite {
    match terrain {
        Terrain::Sea | Terrain::Shallows | Terrain::River | Terrain::Lake => SHALLOW_15,
        Terrain::Ford => FORD,
        Terrain::Plains => LAND_15,
        Terrain::Forest => FOREST_0,
        Terrain::Mountain => MOUNTAIN_0,
        Terrain::Isle => ISLE_0,
        Terrain::Ash => ASH_15,
        Terrain::Volcano => VOLCANO_0,
    }
}

pub fn subject(subject: Subject) -> Sprite {
    match subject {
        Subject::Scouts => SCOUTS_0,
        Subject::Vehicle(it) => vehicle(it)[0],
        Subject::Building(it) => building(it)[0],
        Subject::Good(it) => good(it),
        Subject::Terrain(it) => terrain(it),
    }
}

pub fn project(project: Project) -> Sprite {
    match project {
        Project::Improve(it, _) => subject(it),
        Project::Break(Breakthrough::NoCaps) => UI_SUPPLY,
        Project::Break(Breakthrough::FarmedDeer) => GOOD_DEER,
        Project::Break(Breakthrough::Amphibious) => TRUCK,
        Project::Break(Breakthrough::Regrowth) => SPELL_RENEWAL,
        Project::Break(Breakthrough::Resource(it)) => good(it),
    }
}

/// Marks `button` as what the goal asks for.
pub fn star(draw: &mut DrawList, button: Rect, radius: f32) {
    draw.rect(button, radius, Paint::outline(GOLD, 2.0));
    framed(draw, UI_GOAL, Rect::centered(button.at(1.0, 0.0) + vec2(-9.0, 7.0), Vec2::splat(24.0)));
}

/// Draws `sprite` in the middle of `frame`, at a whole-number scale.
pub fn framed(draw: &mut DrawList, sprite: Sprite, frame: Rect) {
    let widest = frame.width().min(frame.height() * sprite.texels().x / sprite.texels().y);
    draw.pixel_sprite(sprite.at(frame.center(), draw.pixel_scale(sprite, widest)));
}
