//! What a sage teaches, and what a workstation makes.

use super::entry::{Entry, Picture, Tag, heading, prose};
use super::{fitting, trader};
use crate::content::Site;
use crate::rules::journey::Journey;
use crate::view::desk::{Bargain, Dialog};
use crate::view::frame::Frame;
use crate::view::{art, codex, words};
use pentacade_chess_board::Kind;
use pentacade_core::math::Rect;

pub fn lessons(frame: &mut Frame<'_, '_>, journey: &Journey, site: Site, column: &mut Rect) {
    let offered = if site == Site::Sage { journey.region.teaches } else { journey.region.works };
    for ability in offered.iter() {
        let kinds = Kind::ALL.into_iter().filter(|&kind| ability.suits(kind));
        let cheapest =
            kinds.map(|kind| fitting::cost(site, kind, ability)).min_by_key(|it| it.coins);
        let entry = Entry {
            label: &words::ability(ability),
            picture: Picture::Sprite(art::mark(ability)),
            title: &words::ability(ability),
            detail: &codex::meaning(ability),
            tag: cheapest.map_or(Tag::None, Tag::Cost),
        };
        if entry.press(frame, column) {
            frame.desk.dialog = Some(Dialog::Fitting(ability, site));
        }
    }
}

pub fn station(frame: &mut Frame<'_, '_>, journey: &Journey, panel: Rect) {
    let region = journey.region;
    frame.scrolling_card(panel, &mut |frame, column| {
        heading(frame, column, region.landmark(Site::Station).name);
        prose(frame, column, format_args!("Uses {}, won in battles here.", region.material));
        for recipe in 0..region.recipes.len() {
            trader::row(frame, journey, Bargain::Craft(recipe as u8), column);
        }
        heading(frame, column, "Add or replace an ability");
        lessons(frame, journey, Site::Station, column);
    });
}
