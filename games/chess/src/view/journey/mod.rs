//! The campaign between battles: a square picture of where the player is, and a panel beside it.

mod camp;
mod entry;
mod fights;
mod fitting;
mod guide;
mod journal;
mod land;
mod notices;
mod overview;
mod people;
mod purse;
mod spoils;
mod tale;
mod token;
mod trader;
mod workshop;
mod world;

pub use fitting::fitting;
pub use journal::{advancements, quests};
pub use spoils::Tally;
pub use trader::bargain;

use super::art;
use super::desk::Dialog;
use super::frame::Frame;
use super::layout::{GAP, ROW, last_row};
use crate::content::{RegionId, Site};
use crate::rules::journey::{Journey, News, Order};
use crate::sound;
use camp::Camp;
use notices::Notices;
use pentacade_core::audio::Audio;
use pentacade_core::draw::Icon;
use pentacade_core::game::Role;
use pentacade_core::math::{Rect, vec2};
use people::Speech;
use purse::Purse;
use tale::Telling;
use token::Token;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Land,
    World,
    Army,
}

pub struct JourneyScreen {
    page: Page,
    /// Where the player is in the region, or is going.
    site: Option<Site>,
    /// Where the king stands.
    last_site: Site,
    /// The region that the king is walking to on the world map.
    bound_for: Option<RegionId>,
    /// The site to go on to once the region is reached.
    errand: Option<Site>,
    token: Token,
    speech: Option<Speech>,
    /// The keeper of the site has had the chance to bring up a quest.
    has_greeted: bool,
    is_selling: bool,
    purse: Purse,
    camp: Camp,
    telling: Telling,
    notices: Notices,
    /// The panel shows something new, and should start at its top.
    is_fresh: bool,
    /// The keys should go on in the panel.
    wants_focus: bool,
    /// Seconds since the picture changed.
    age: f32,
    time: f32,
}

impl JourneyScreen {
    pub fn new() -> Self {
        Self {
            page: Page::Land,
            site: None,
            last_site: Site::Trader,
            bound_for: None,
            errand: None,
            token: Token::default(),
            speech: None,
            has_greeted: false,
            is_selling: false,
            purse: Purse::default(),
            camp: Camp::default(),
            telling: Telling::default(),
            notices: Notices::new(),
            is_fresh: false,
            wants_focus: false,
            age: 0.0,
            time: 0.0,
        }
    }

    pub fn is_moving(&self) -> bool {
        self.token.is_moving() || self.notices.is_showing() || self.age < land::FADE_SECONDS
    }

    pub fn can_go_back(&self) -> bool {
        self.page != Page::Land || self.site.is_some()
    }

    /// To the picture of the region.
    pub fn go_back(&mut self) {
        if self.page != Page::Land {
            self.turn_to(Page::Land);
        }
        (self.site, self.speech, self.is_fresh) = (None, None, true);
    }

    pub fn hear(&mut self, news: News, journey: &Journey, audio: &mut Audio) {
        let (effect, site) = match news {
            News::Travelled => {
                self.turn_to(Page::Land);
                (self.site, self.bound_for, self.token) = (None, None, Token::default());
                (&sound::TRAVEL, self.errand.take())
            }
            News::TaleEnded => return (self.telling, self.age) = Default::default(),
            News::Offered(quest) => (&sound::QUEST, Some(quest.giver.home().1)),
            News::Rewarded(quest) => (&sound::REWARD, Some(quest.giver.home().1)),
            News::Earned(advancement) => return self.notices.earn(advancement),
            News::Bought(_) | News::Traded => (&sound::COINS, Some(Site::Trader)),
            News::Improved(_, site @ Site::Sage) => (&sound::TEACH, Some(site)),
            News::Improved(..) | News::Crafted(_) => (&sound::CRAFT, Some(Site::Station)),
            News::Rearranged => (&sound::MOVE, None),
            // The ending leads to the whole region, and not back into the lair.
            News::Returned(_) if journey.tale.is_some() => {
                self.turn_to(Page::Land);
                return self.go_back();
            }
            News::Returned(site) => {
                self.turn_to(Page::Land);
                return self.visit(site);
            }
        };
        audio.play(effect, 1.0);
        // A bot gives its orders from anywhere, and the picture follows.
        site.filter(|&site| self.site != Some(site)).into_iter().for_each(|site| self.visit(site));
        match news {
            News::Offered(quest) | News::Rewarded(quest) => {
                (self.speech, self.is_fresh) = (Some(Speech::of(quest, journey)), true);
            }
            News::Bought(piece) | News::Crafted(piece) => self.notices.show(piece, "is in reserve"),
            News::Improved(piece, _) => self.notices.show(piece, "is ready"),
            _ => {}
        }
    }

    /// Only while no battle is on, so that what was earned in one waits to be seen.
    pub fn animate(&mut self, seconds: f32, journey: &Journey, is_calm: bool, audio: &mut Audio) {
        self.age += seconds;
        self.time += if is_calm { 0.0 } else { seconds };
        if let Some(tale) = journey.tale {
            return self.telling.animate(seconds, tale, is_calm, audio);
        }
        let goal = match self.page {
            Page::World => self.bound_for.unwrap_or(journey.region).place,
            _ => journey.region.landmark(self.last_site).place,
        };
        self.token.walk(goal, seconds, is_calm, audio);
        self.speech.iter_mut().for_each(|speech| speech.animate(seconds, is_calm, audio));
        self.purse.animate(seconds, journey, is_calm);
        self.notices.animate(seconds, is_calm, audio);
    }

    pub fn show(&mut self, frame: &mut Frame<'_, '_>, journey: &Journey) {
        if core::mem::take(&mut self.is_fresh) {
            frame.ui.rewind_scroll();
        }
        if let Some(tale) = journey.tale {
            return self.telling.show(frame, journey, tale, [self.age, self.time]);
        }
        let mut panel = frame.layout.panel;
        let tools = (frame.scene.role == Role::Player).then(|| last_row(&mut panel, ROW + 2.0));
        let is_close = self.page == Page::Land && self.close_up(frame, journey, &mut panel);
        match self.page {
            Page::Land if is_close => {}
            Page::Land => self.land(frame, journey),
            Page::World => self.world(frame, journey),
            Page::Army => self.camp.board(frame, journey),
        }
        self.purse.show(frame, journey);
        frame.card(panel);
        if core::mem::take(&mut self.wants_focus) {
            frame.ui.focus_next();
        }
        match (self.page, self.site) {
            (Page::Army, _) => self.camp.panel(frame, journey, panel),
            (Page::World, _) => self.regions(frame, journey, panel),
            (_, None) => self.overview(frame, journey, panel),
            (_, Some(site @ (Site::Trader | Site::Sage))) => self.meet(frame, journey, site, panel),
            (_, Some(Site::Station)) => workshop::station(frame, journey, panel),
            (_, Some(site)) => self.fights(frame, journey, site, panel),
        }
        tools.into_iter().for_each(|row| self.tools(frame, journey, row));
        self.notices.draw(frame);
    }

    fn turn_to(&mut self, page: Page) {
        if core::mem::replace(&mut self.page, page) != page {
            (self.token, self.camp, self.bound_for) = Default::default();
        }
        (self.speech, self.age, self.is_fresh) = (None, 0.0, true);
    }

    fn visit(&mut self, site: Site) {
        if self.page != Page::Land {
            self.turn_to(Page::Land);
        }
        (self.site, self.last_site, self.speech, self.is_fresh) = (Some(site), site, None, true);
        (self.has_greeted, self.is_selling, self.wants_focus) = (false, false, true);
    }

    /// Goes to a site of any region.
    fn seek(
        &mut self,
        frame: &mut Frame<'_, '_>,
        journey: &Journey,
        (region, site): (RegionId, Site),
    ) {
        if region == journey.region {
            self.visit(site);
        } else {
            self.errand = Some(site);
            frame.order(Order::Travel(region.number()));
        }
    }

    fn tools(&mut self, frame: &mut Frame<'_, '_>, journey: &Journey, row: Rect) {
        let is_beyond =
            RegionId::all().any(|it| it <= journey.frontier() && !journey.land(it).is_visited);
        let could_field = journey.army.best_exchange(journey.region.muster).is_some();
        let pages = [
            (Page::Land, Icon::PIN, "Here", false),
            (Page::World, Icon::MAP, "World", is_beyond),
            (Page::Army, Icon::PAWN, "Army", could_field),
        ];
        let dialogs = [
            (Dialog::Quests, Icon::SCROLL, "Quests"),
            (Dialog::Advancements, Icon::TROPHY, "Medals"),
            (Dialog::Codex, Icon::LIST, "Abilities"),
        ];
        let cell = |index| row.column(index, pages.len() + dialogs.len(), GAP / 2.0);
        for (index, (page, icon, name, has_news)) in pages.into_iter().enumerate() {
            if frame.tool(cell(index), icon, name, true) {
                match page {
                    Page::Land => self.go_back(),
                    _ => self.turn_to(page),
                }
            }
            if self.page == page {
                let mark = cell(index).inset_by(vec2(10.0, 0.0)).cut_bottom(3.0);
                frame.ui.draw.rect(mark, 1.5, art::GOLD);
            } else if has_news {
                frame.ui.draw.sprite(art::NEWS.at(cell(index).at(0.86, 0.1), 20.0));
            }
        }
        for (index, (dialog, icon, name)) in (pages.len()..).zip(dialogs) {
            if frame.tool(cell(index), icon, name, true) {
                frame.desk.dialog = Some(dialog);
            }
        }
    }
}
