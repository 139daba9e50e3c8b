//! The side panel, which is a bottom sheet on an upright screen: a stack of pages.

mod book;
mod building;
mod errands;
mod fields;
mod form;
mod jobs;
mod ledger;
mod orders;
mod report;
mod research;
mod rivals;
mod rules;
mod soldiers;
mod tasks;
mod tile;
mod vehicle;
mod works;

pub use report::troubles;

use super::guide::{Advice, SEND_SCOUTS};
use super::map::Marks;
use super::words::{Words, capital};
use super::{Wish, art};
use crate::rules::data::{Good, Kind};
use crate::rules::program::{Order, Orders, Rule, Task};
use crate::rules::research::Project;
use crate::rules::{Job, List, Outlook, Pos, Target, UnitId};
use core::fmt::Display;
use form::{Desk, Form, Turn};
use pentacade_core::draw::{Icon, Sprite, TextStyle, phrase};
use pentacade_core::math::{Rect, ceil, vec2};
use pentacade_core::ui::{Button, TOUCH_TARGET, Ui};

const PADDING: f32 = 12.0;
const HEADER: f32 = TOUCH_TARGET + 8.0;
const FOOTER: f32 = TOUCH_TARGET + 14.0;
/// A new page is laid out this far below its window first, to learn its height.
const OUT_OF_SIGHT: f32 = 10_000.0;
const TABS: [(Page, &str); 4] = [
    (Page::Report, "Report"),
    (Page::Ledger, "Ledger"),
    (Page::Roster, "Roster"),
    (Page::Book, "Book"),
];

/// Each that edits something holds its draft.
#[derive(Clone, Copy, Default, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "a frame may not allocate")]
pub enum Page {
    #[default]
    Report,
    Ledger,
    Roster,
    Book,
    War,
    Good(Good),
    Rival(Target),
    /// Some of a vehicle's soldiers, as an army of their own.
    Split {
        unit: UnitId,
        soldiers: u32,
    },
    Tile(Pos),
    Building(Pos),
    Vehicle(UnitId),
    Job(Job),
    /// Something for a building to do now.
    Act {
        at: Pos,
        task: Task,
    },
    Research {
        at: Pos,
        project: Project,
    },
    Rules(Pos),
    /// An index past the last is a new one.
    Rule {
        at: Pos,
        index: usize,
        rule: Rule,
    },
    Route(UnitId),
    Step {
        unit: UnitId,
        index: usize,
        order: Order,
    },
    /// Something for a vehicle to do now.
    Errand {
        unit: UnitId,
        order: Order,
    },
    Path {
        unit: UnitId,
        stops: Orders,
        has_waypoints: bool,
    },
}

impl Page {
    /// What tapping a tile opens.
    pub fn of(pos: Pos, outlook: Outlook<'_>) -> Self {
        match outlook.unit_at(pos) {
            Some(id) => Self::Vehicle(id),
            None if outlook.building(pos).is_some() => Self::Building(pos),
            None => outlook.sighting_at(pos).map_or(Self::Tile(pos), |it| Self::Rival(it.target)),
        }
    }

    /// The tile that it is about, or `Err` if what it is about is gone.
    fn subject(&self, outlook: Outlook<'_>) -> Result<Option<Pos>, ()> {
        use Page::*;
        match *self {
            Report | Ledger | Roster | Book | War | Good(_) => Ok(None),
            Rival(target) => outlook.sighting(target).map(|it| Some(it.pos)).ok_or(()),
            Tile(at) | Job(self::Job::Gather { at, .. } | self::Job::Build { at, .. }) => {
                Ok(Some(at))
            }
            Building(at)
            | Rules(at)
            | Act { at, .. }
            | Research { at, .. }
            | Rule { at, .. }
            | Job(self::Job::Supply { to: at, .. }) => {
                outlook.building(at).map(|_| Some(at)).ok_or(())
            }
            Vehicle(unit)
            | Route(unit)
            | Step { unit, .. }
            | Errand { unit, .. }
            | Split { unit, .. }
            | Path { unit, .. } => outlook.whereabouts(unit).map(Some).ok_or(()),
        }
    }

    fn heading(self, outlook: Outlook<'_>) -> (Sprite, impl Display) {
        let words = Words(outlook);
        let kind = |at| outlook.building(at).map_or(Kind::Castle, |it| it.kind());
        let sprite = match self {
            Self::Report => art::UI_REPORT,
            Self::Ledger => art::UI_LEDGER,
            Self::Roster => art::UI_HOME,
            Self::Book => art::UI_REFERENCE,
            Self::War => art::UI_CROWN,
            Self::Rival(target) => {
                outlook.sighting(target).map_or(art::UI_EYE, |it| art::house(it.owner()).0)
            }
            Self::Good(good) | Self::Job(Job::Gather { good, .. } | Job::Supply { good, .. }) => {
                art::good(good)
            }
            Self::Tile(pos) => outlook.terrain(pos).map_or(art::SPELL_UNKNOWN, art::terrain),
            Self::Job(Job::Build { kind, .. }) => art::building(kind)[0],
            Self::Act { task: Task::Scout { .. }, .. } => art::UI_SCOUT,
            Self::Building(at) | Self::Act { at, .. } => art::building(kind(at))[0],
            Self::Research { .. } => art::UI_RESEARCH,
            Self::Rules(_) | Self::Rule { .. } => art::UI_RULES,
            Self::Route(_) | Self::Step { .. } => art::UI_ROUTE,
            Self::Vehicle(unit)
            | Self::Errand { unit, .. }
            | Self::Path { unit, .. }
            | Self::Split { unit, .. } => {
                outlook.unit(unit).map_or(art::TRUCK, |unit| art::vehicle(unit.vehicle)[0])
            }
        };
        let title = phrase(move |f| match self {
            Self::Report | Self::Ledger | Self::Roster | Self::Book => f.write_str("Your realm"),
            Self::War => f.write_str("The war"),
            Self::Rival(target) => words.target(target).fmt(f),
            Self::Good(good) => capital(words.good(good)).fmt(f),
            Self::Act { task: Task::Scout { .. }, .. } => f.write_str(SEND_SCOUTS),
            Self::Tile(at) | Self::Building(at) | Self::Act { at, .. } => words.place(at).fmt(f),
            Self::Job(Job::Gather { good, .. }) => write!(f, "Gather {}", words.good(good)),
            Self::Job(Job::Supply { to, .. }) => write!(f, "Supply {}", words.place(to)),
            Self::Job(Job::Build { kind, .. }) => write!(f, "Build {}", kind.data().name),
            Self::Research { .. } => f.write_str("Research"),
            Self::Rules(at) => write!(f, "Rules of {}", words.place(at)),
            Self::Rule { index, .. } => write!(f, "Rule {}", index + 1),
            Self::Route(unit) => write!(f, "Route of {}", words.unit(unit)),
            Self::Step { index, .. } => write!(f, "Order {}", index + 1),
            Self::Vehicle(unit)
            | Self::Errand { unit, .. }
            | Self::Path { unit, .. }
            | Self::Split { unit, .. } => words.unit(unit).fmt(f),
        });
        (sprite, title)
    }

    /// Whether it ends in a button that stays in view.
    fn has_footer(&self) -> bool {
        use Page::*;
        matches!(
            self,
            Job(_)
                | Act { .. }
                | Research { .. }
                | Rule { .. }
                | Step { .. }
                | Errand { .. }
                | Path { .. }
                | Split { .. }
        )
    }

    fn fill(&mut self, form: &mut Form<'_, '_>) -> Option<()> {
        let outlook = form.outlook;
        match self {
            Self::Report => report::report(form),
            Self::Roster => report::roster(form),
            Self::Ledger => ledger::overview(form),
            Self::Good(good) => ledger::account(form, *good),
            Self::Book => book::fill(form),
            Self::War => rivals::war(form),
            Self::Rival(target) => rivals::sighting(form, outlook.sighting(*target)?),
            Self::Split { unit, soldiers } => {
                soldiers::split(form, *unit, outlook.unit(*unit)?, soldiers)
            }
            Self::Tile(pos) => tile::fill(form, *pos),
            Self::Building(at) => building::fill(form, outlook.building(*at)?),
            Self::Vehicle(id) => vehicle::fill(form, *id, outlook.unit(*id)?),
            Self::Job(job) => jobs::fill(form, job),
            Self::Act { at, task } => tasks::act(form, at, task),
            Self::Research { at, project } => research::fill(form, outlook.building(*at)?, project),
            Self::Rules(at) => rules::list(form, outlook.building(*at)?),
            Self::Rule { at, index, rule } => {
                rules::edit(form, outlook.building(*at)?, *index, rule)
            }
            Self::Route(id) => orders::route(form, *id, outlook.unit(*id)?),
            Self::Step { unit, index, order } => {
                orders::step(form, *unit, outlook.unit(*unit)?, *index, order)
            }
            Self::Errand { unit, order } => {
                errands::errand(form, *unit, outlook.unit(*unit)?, order)
            }
            Self::Path { unit, stops, has_waypoints } => {
                errands::path(form, *unit, stops, has_waypoints)
            }
        }
        Some(())
    }
}

#[derive(Default)]
pub struct Panel {
    /// When it is full, a new page pushes out the oldest.
    pages: List<Page, 6>,
    desk: Desk,
    /// The page on top has not been drawn yet.
    is_fresh: bool,
    /// The tile that a new page is about.
    subject: Option<Pos>,
    /// See [`Turn::Visit`].
    visit: Option<Pos>,
    /// The most that the page's rows have needed. It never shrinks under a finger.
    rows_height: f32,
    /// Where it was last drawn.
    area: Rect,
}

impl Panel {
    pub fn is_open(&self) -> bool {
        !self.pages.is_empty()
    }

    pub fn area(&self) -> Option<Rect> {
        self.is_open().then_some(self.area)
    }

    pub fn marks(&self) -> &Marks {
        &self.desk.marks
    }

    pub fn take_subject(&mut self) -> Option<Pos> {
        self.subject.take()
    }

    pub fn open(&mut self, page: Page) {
        self.close();
        self.pages.push(page);
    }

    pub fn toggle(&mut self, page: Page) {
        if self.pages.last() == Some(&page) { self.close() } else { self.open(page) }
    }

    pub fn close(&mut self) {
        self.visit = None;
        self.pages.clear();
        self.back();
    }

    pub fn back(&mut self) {
        self.pages.truncate(self.pages.len().saturating_sub(1));
        (self.desk, self.is_fresh) = (Desk::default(), true);
    }

    /// A tap on the map goes to a field that waits for one. Otherwise it selects, or lets go.
    pub fn tap(&mut self, pos: Pos, outlook: Outlook<'_>) {
        if self.desk.wants_tile {
            self.desk.tapped = Some(pos);
        } else {
            self.toggle(Page::of(pos, outlook));
        }
    }

    /// It takes as much of `room` as its page needs: from the bottom up, if it `is_sheet`.
    pub fn draw(
        &mut self,
        ui: &mut Ui,
        (mut room, is_sheet): (Rect, bool),
        outlook: Outlook<'_>,
        advice: &Advice,
    ) -> Option<Wish> {
        if let Some(pos) = self.visit.take() {
            self.open(Page::of(pos, outlook));
        }
        let mut page = *self.pages.last()?;
        if let Page::Tile(pos) | Page::Rival(Target::Building(pos)) = page
            && outlook.building(pos).is_some()
        {
            page = Page::Building(pos);
        }
        let Ok(selected) = page.subject(outlook) else {
            self.back();
            return None;
        };
        let is_fresh = core::mem::take(&mut self.is_fresh);
        let fill = |ui: &mut Ui, column: &mut Rect, page: &mut Page, desk: &mut Desk| {
            let (top, words) = (column.min.y, Words(outlook));
            page.fill(&mut Form { ui, column, outlook, words, desk, scope: "", advice });
            column.min.y - top
        };
        let window = |mut inner: Rect| {
            inner.cut_right(4.0);
            inner
        };
        if is_fresh {
            ui.scrolling(window(room.inset(PADDING)), |ui, column| {
                let mut unseen = column.moved(vec2(0.0, OUT_OF_SIGHT));
                self.rows_height = fill(ui, &mut unseen, &mut { page }, &mut Desk::default());
            });
            ui.rewind_scroll();
        }
        // Tabs stay where they are.
        let is_tab = TABS.iter().any(|&(it, _)| it == page);
        let frame = 2.0 * PADDING + HEADER + FOOTER * f32::from(page.has_footer());
        let height = if is_tab { room.height() } else { ceil(frame + self.rows_height) };
        self.area = if is_sheet { room.cut_bottom(height) } else { room.cut_top(height) };
        // A shadow or an outline of this size would cost a draw call.
        ui.draw.rect(self.area, ui.theme.radius * 1.5, ui.theme.panel);
        let mut inner = self.area.inset(PADDING);
        let header = inner.cut_top(HEADER).cut_top(TOUCH_TARGET);
        let footer =
            page.has_footer().then(|| inner.cut_bottom(FOOTER).cut_bottom(TOUCH_TARGET + 4.0));

        (self.desk.marks, self.desk.wants_tile) = (Marks { selected, ..Marks::default() }, false);
        (self.desk.turn, self.desk.command, self.desk.offer) = (None, None, None);
        let is_own_page = matches!(page, Page::Tile(_) | Page::Building(_) | Page::Vehicle(_));
        self.desk.guided = selected.filter(|_| is_own_page);
        ui.scrolling(window(inner), |ui, column| {
            if is_fresh && footer.is_none() {
                ui.focus_next();
            }
            self.rows_height = self.rows_height.max(fill(ui, column, &mut page, &mut self.desk));
        });
        self.desk.tapped = None;
        if let Some(footer) = footer {
            self.desk.draw_offer(ui, footer, is_fresh);
        }
        let turn = self.draw_header(ui, header, page, outlook).or(self.desk.turn);
        if is_fresh {
            self.subject = self.desk.marks.target.or(selected);
        }
        if let Some(top) = self.pages.last_mut() {
            *top = page;
        }
        let routes = core::mem::take(&mut self.desk.toggles_routes).then_some(Wish::ToggleRoutes);
        let wish = self.desk.command.map(Wish::Give).or(routes);
        turn.into_iter().for_each(|turn| self.turn(turn));
        wish
    }

    fn turn(&mut self, turn: Turn) {
        match turn {
            Turn::Back => self.back(),
            Turn::Close => self.close(),
            Turn::Swap(page) => self.open(page),
            Turn::Visit(pos) => self.visit = Some(pos),
            Turn::Open(page) => {
                if self.pages.is_full() {
                    self.pages.remove(0);
                }
                self.pages.push(page);
                (self.desk, self.is_fresh) = (Desk::default(), true);
            }
        }
    }

    fn draw_header(
        &self,
        ui: &mut Ui,
        mut area: Rect,
        page: Page,
        outlook: Outlook<'_>,
    ) -> Option<Turn> {
        let closes = ui.button(area.cut_right(TOUCH_TARGET), Button::icon(Icon::CLOSE, "Close"));
        area.cut_right(6.0);
        if let Some(mut tab) = TABS.iter().position(|&(it, _)| it == page) {
            let is_changed = ui.choice(area, "Realm", TABS.iter().map(|&(_, name)| name), &mut tab);
            return closes.then_some(Turn::Close).or(is_changed.then_some(Turn::Swap(TABS[tab].0)));
        }
        let has_parent = self.pages.len() > 1;
        let returns = has_parent
            && ui.button(
                area.cut_left(TOUCH_TARGET + 4.0).cut_left(TOUCH_TARGET),
                Button::icon(Icon::BACK, "Back"),
            );
        let (sprite, title) = page.heading(outlook);
        art::framed(&mut ui.draw, sprite, area.cut_left(TOUCH_TARGET).inset_by(vec2(2.0, -4.0)));
        ui.draw.label(title, area.inset_by(vec2(4.0, 0.0)), TextStyle::bold(19.0, ui.theme.text));
        closes.then_some(Turn::Close).or(returns.then_some(Turn::Back))
    }
}
