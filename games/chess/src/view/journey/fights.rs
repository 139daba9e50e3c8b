//! The four places where there is fighting.

use super::JourneyScreen;
use super::entry::{ALARM, Entry, Picture, Tag, heading, prose};
use crate::content::{Measure, MobId, Site};
use crate::rules::journey::{Challenge, Cost, DUNGEON_LIVES, Journey, Order, Stage, WINS_FOR_BOSS};
use crate::view::art::{self, GOLD, INK};
use crate::view::desk::Dialog;
use crate::view::frame::Frame;
use crate::view::grid::draw_piece;
use crate::view::layout::{GAP, ROW, next_row};
use crate::view::speech::orator;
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
/// In a panel this tall, enemies are large and have their say.
const TALL_PANEL: f32 = 380.0;
/// An enemy's picture in a low panel, and in a tall one.
const PORTRAITS: [f32; 2] = [44.0, 76.0];
/// What a site needs of the panel beside its enemy's speech, and more for a dungeon's rooms or a
/// long parade, and for each note about crows or a boss that will not come out.
const BESIDE_SPEECH: f32 = 170.0;
const LONG_SITE: f32 = 45.0;
const NOTE_HEIGHT: f32 = 76.0;

const WILDS_RULES: &str = "Pick an enemy. No two of its armies are alike.";
const DUNGEON_RULES: &str =
    "A chest waits behind the last room. Three defeats send you back to the first.";
const RIFT_RULES: &str = "Both armies are shuffled within their ranks. A win here pays more.";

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
        let is_tall = panel.height() >= TALL_PANEL;
        let notes = f32::from(journey.crows > 0) + f32::from(!is_open);
        let is_long = site == Site::Dungeon || site == Site::Lair && region.boss.posts.len() > 8;
        let room =
            panel.height() - BESIDE_SPEECH - f32::from(is_long) * LONG_SITE - notes * NOTE_HEIGHT;
        frame.scrolling_card(panel, &mut |frame, column| {
            let name = region.landmark(site).name;
            let meet = |frame: &mut Frame<'_, '_>, column: &mut Rect| {
                let speaker = journey.opponent(challenge).filter(|_| is_tall || site == Site::Lair);
                if let Some(mob) = speaker {
                    let is_humbled = mob.is_boss() && journey.has_beaten(mob);
                    let words = if is_humbled { mob.beaten } else { mob.taunt };
                    orator(frame, column, ((mob.name, mob.portrait), [words; 2]), room, None);
                }
                enemy(frame, journey, challenge, speaker.is_none().then_some(PORTRAITS[0]), column);
            };
            match site {
                Site::Lair => {
                    summons(frame, journey, column);
                    meet(frame, column);
                    parade(frame, region.boss, column);
                }
                Site::Dungeon => {
                    heading(frame, column, format_args!("Dungeon: {name}"));
                    rooms(frame, journey, next_row(column, 28.0));
                    meet(frame, column);
                    prose(frame, column, DUNGEON_RULES);
                }
                Site::Rift => {
                    heading(frame, column, format_args!("Chaos: {name}"));
                    meet(frame, column);
                    prose(frame, column, RIFT_RULES);
                }
                _ => {
                    heading(frame, column, format_args!("Adventure: {name}"));
                    let size = Some(PORTRAITS[usize::from(is_tall)]);
                    for index in 0..region.mobs.len() {
                        enemy(frame, journey, Challenge::Adventure(index as u8), size, column);
                    }
                    prose(frame, column, WILDS_RULES);
                    pay(frame, journey, column);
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

/// An enemy's row, with its face at `size`. One that has just spoken needs neither face nor name.
fn enemy(
    frame: &mut Frame<'_, '_>,
    journey: &Journey,
    challenge: Challenge,
    size: Option<f32>,
    column: &mut Rect,
) {
    let Some(mob) = journey.opponent(challenge) else { return };
    let (threat, ours) = (journey.threat(challenge), journey.power(journey.region).max(1));
    let edge = if mob.is_boss() { BOSS_EDGE } else { 0 };
    let (_, word, color) =
        ODDS.into_iter().find(|odds| 100 * threat / ours + edge <= odds.0).unwrap_or(ODDS[0]);
    let mut goals = journey.quests_at(Stage::Taken).map(|quest| quest.goal);
    let is_wanted = goals.any(|goal| goal.measure == Measure::Beaten(mob) && !journey.meets(goal));
    let (picture, title) = match size {
        Some(size) => (Picture::Foe(mob, size, is_wanted), mob.name),
        None => (Picture::Sprite(art::POWER), "What you face"),
    };
    let entry = Entry {
        label: &mob.name,
        picture,
        title: &title,
        detail: &mob.about,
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

fn pay(frame: &mut Frame<'_, '_>, journey: &Journey, column: &mut Rect) {
    let entry = Entry {
        label: &"",
        picture: Picture::Sprite(art::CHEST),
        title: &"A win pays about",
        detail: &"Sometimes an enemy joins you.",
        tag: Tag::Gain(Cost { coins: journey.region.purse, materials: 1 }),
    };
    if journey.crows == 0 {
        entry.show(frame, column);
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

/// What it takes to bring the boss out, until that is done.
fn summons(frame: &mut Frame<'_, '_>, journey: &Journey, column: &mut Rect) {
    if !journey.is_boss_out(journey.region) {
        let entry = Entry {
            label: &"",
            picture: Picture::Sprite(art::PADLOCK),
            title: &"Not worth the trouble yet",
            detail: &format_args!("Win {WINS_FOR_BOSS} battles in this region first."),
            tag: Tag::Progress(journey.here().wins, WINS_FOR_BOSS),
        };
        entry.show(frame, column);
    }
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
