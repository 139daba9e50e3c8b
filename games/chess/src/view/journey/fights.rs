//! The four places where there is fighting.

use super::JourneyScreen;
use super::entry::{ALARM, Entry, Picture, Tag, heading, orator, prose};
use crate::content::{MobId, Site};
use crate::rules::journey::{Challenge, DUNGEON_LIVES, Journey, Order, WINS_FOR_BOSS};
use crate::view::art::{self, GOLD, INK};
use crate::view::desk::Dialog;
use crate::view::frame::Frame;
use crate::view::grid::draw_piece;
use crate::view::layout::{GAP, ROW, next_row};
use pentacade_chess_board::{Piece, Side};
use pentacade_core::draw::{Color, Icon, Paint, TextStyle};
use pentacade_core::math::{Rect, Vec2, vec2};
use pentacade_core::ui::{Button, TOUCH_TARGET};

/// The word for an enemy that has up to so many hundredths of the player's power.
const ODDS: [(i32, &str, Color); 4] = [
    (70, "Easy", Color::hex(0x8FD98A)),
    (95, "Fair", Color::hex(0xD6E07C)),
    (115, "Hard", GOLD),
    (i32::MAX, "Deadly", ALARM),
];

/// A boss also plays better.
const BOSS_EDGE: i32 = 12;

impl JourneyScreen {
    pub(super) fn fights(
        &mut self,
        frame: &mut Frame<'_, '_>,
        journey: &Journey,
        site: Site,
        mut panel: Rect,
    ) {
        let region = journey.region;
        let (challenge, verb) = match site {
            Site::Dungeon if journey.here().room == 0 => (Challenge::Dungeon, "Go in"),
            Site::Dungeon => (Challenge::Dungeon, "Go deeper"),
            Site::Rift => (Challenge::Chaos, "Step in"),
            Site::Lair => (Challenge::Boss, "Challenge"),
            _ => (Challenge::Adventure(0), ""),
        };
        let is_open = site != Site::Wilds && (site != Site::Lair || journey.is_boss_out(region));
        let foot = is_open.then(|| panel.cut_bottom(ROW + GAP + 2.0));
        frame.scrolling_card(panel, |frame, column| {
            let name = region.landmark(site).name;
            match site {
                Site::Lair => lair(frame, journey, column),
                Site::Dungeon => {
                    heading(frame, column, format_args!("Dungeon: {name}"));
                    rooms(frame, journey, next_row(column, 28.0));
                    enemy(frame, journey, challenge, column);
                    prose(frame, column, "A chest waits behind the last room. Three defeats send you back to the first room.");
                }
                Site::Rift => {
                    heading(frame, column, format_args!("Chaos: {name}"));
                    enemy(frame, journey, challenge, column);
                    prose(frame, column, "Both armies are shuffled within their ranks. A win here pays more.");
                }
                _ => {
                    heading(frame, column, format_args!("Adventure: {name}"));
                    for index in 0..region.mobs.len() {
                        enemy(frame, journey, Challenge::Adventure(index as u8), column);
                    }
                    prose(frame, column, "Pick an enemy to fight it. Its pieces and their places are never the same twice.");
                }
            }
            self.crows(frame, journey, column);
        });
        let Some(foot) = foot else { return };
        let button = Button::new(verb).with_icon(Icon::SWORD).primary();
        if frame.button(foot.inset_by(vec2(GAP + 2.0, 0.0)).cut_top(ROW), button) {
            frame.order(Order::Fight(challenge));
        }
    }
}

fn enemy(frame: &mut Frame<'_, '_>, journey: &Journey, challenge: Challenge, column: &mut Rect) {
    let Some(mob) = journey.opponent(challenge) else { return };
    let (threat, ours) = (journey.threat(challenge), journey.power(journey.region).max(1));
    let edge = if mob.is_boss() { BOSS_EDGE } else { 0 };
    let (_, word, color) =
        ODDS.into_iter().find(|odds| 100 * threat / ours + edge <= odds.0).unwrap_or(ODDS[0]);
    let (picture, detail) = (Picture::Sprite(mob.portrait), &mob.about);
    let entry = Entry {
        label: &mob.name,
        picture,
        title: &mob.name,
        detail,
        tag: Tag::Power(threat, word, color),
    };
    match challenge {
        Challenge::Adventure(_) if entry.press(frame, column) => {
            frame.order(Order::Fight(challenge))
        }
        Challenge::Adventure(_) => {}
        _ => entry.show(frame, column),
    }
}

/// A dot for each room, and a heart for each defeat that can be borne.
fn rooms(frame: &mut Frame<'_, '_>, journey: &Journey, mut line: Rect) {
    let (land, theme, draw) = (journey.here(), frame.ui.theme, &mut frame.ui.draw);
    for life in (0..DUNGEON_LIVES).rev() {
        let heart = if life < DUNGEON_LIVES - land.falls { art::HEART } else { art::HEART_LOST };
        draw.sprite(heart.at(line.cut_right(27.0).center(), 25.0));
    }
    for room in 0..journey.region.rooms {
        let center = line.cut_left(29.0).center();
        draw.circle(center, 12.0, if room < land.room { GOLD } else { theme.sunken });
        if room < land.room {
            draw.icon(Icon::CHECK, center, 15.0, INK);
        } else {
            draw.text(room + 1, center, TextStyle::bold(13.0, theme.text).centered());
        }
        if room == land.room {
            draw.circle(center, 12.0, Paint::outline(GOLD, 2.0));
        }
    }
    draw.sprite(art::CHEST.at(line.cut_left(34.0).center(), 32.0));
}

fn lair(frame: &mut Frame<'_, '_>, journey: &Journey, column: &mut Rect) {
    let (region, boss) = (journey.region, journey.region.boss);
    let words = if journey.has_beaten(boss) { boss.beaten } else { boss.taunt };
    orator(frame, column, (boss.name, boss.portrait), [words; 2]);
    if !journey.is_boss_out(region) {
        let entry = Entry {
            label: &"",
            picture: Picture::Sprite(art::PADLOCK),
            title: &"Not worth the trouble yet",
            detail: &format_args!("Win {WINS_FOR_BOSS} battles in this region first."),
            tag: Tag::Progress(journey.here().wins, WINS_FOR_BOSS),
        };
        entry.show(frame, column);
    }
    enemy(frame, journey, Challenge::Boss, column);
    parade(frame, boss, column);
}

/// A boss's pieces. One with an ability can be asked about.
fn parade(frame: &mut Frame<'_, '_>, boss: MobId, column: &mut Rect) {
    let across = ((column.width() / TOUCH_TARGET) as usize).max(1);
    let light = boss.home().0.squares[0];
    for posts in boss.posts.chunks(across) {
        let row = column.cut_top(TOUCH_TARGET + 2.0);
        for (index, &(square, piece)) in posts.iter().enumerate() {
            let cell = row.column(index, across, 0.0).middle(Vec2::splat(TOUCH_TARGET));
            frame.ui.draw.rect(cell.inset(1.0), 6.0, light.darker(0.12));
            draw_piece(
                &mut frame.ui.draw,
                Piece { side: Side::Black, ..piece },
                cell.center(),
                TOUCH_TARGET - 3.0,
            );
            if !piece.abilities.is_empty()
                && frame.is_live
                && frame.ui.tappable(format_args!("About {square}"), cell).clicked
            {
                frame.desk.dialog = Some(Dialog::Piece(piece));
            }
        }
    }
    column.cut_top(GAP);
}
