//! Choosing the piece that gets an ability.

use super::entry::{Entry, Picture, Tag};
use crate::content::Site;
use crate::rules::journey::{Cost, Journey, SLOTS, fitted, lesson_cost, points, work_cost, worth};
use crate::view::desk::{Bargain, Dialog};
use crate::view::frame::Frame;
use crate::view::layout::GAP;
use crate::view::{inspector, words};
use arrayvec::ArrayVec;
use core::fmt;
use pentacade_chess_board::{Abilities, Ability, Kind, Piece};

const WIDTH: f32 = 460.0;
const MAX_CANDIDATES: usize = 128;
const NOBODY: &str = "None of your pieces can take it. A piece has room for two abilities, \
                      and only a workstation takes one off.";

pub fn cost(site: Site, kind: Kind, ability: Ability) -> Cost {
    if site == Site::Sage { lesson_cost(kind, ability) } else { work_cost(kind, ability) }
}

#[derive(Clone, Copy)]
struct Candidate {
    index: usize,
    replaced: Option<Ability>,
    after: Piece,
}

/// Those that fight here come first.
fn candidates(
    journey: &Journey,
    ability: Ability,
    site: Site,
) -> ArrayVec<Candidate, MAX_CANDIDATES> {
    let all = journey.army.pieces().iter().enumerate().flat_map(|(index, &piece)| {
        let replaces = site == Site::Station && fitted(piece, ability, None).is_none();
        let olds = piece.abilities.iter().filter(move |_| replaces).map(Some).chain([None]);
        olds.filter_map(move |replaced| {
            Some(Candidate { index, replaced, after: fitted(piece, ability, replaced)? })
        })
    });
    let mut all: ArrayVec<_, MAX_CANDIDATES> = all.take(MAX_CANDIDATES).collect();
    all.sort_unstable_by_key(|it| (!journey.fights(it.index), it.index, it.replaced));
    all
}

pub fn fitting(frame: &mut Frame<'_, '_>, journey: &Journey, ability: Ability, site: Site) {
    let (candidates, theme) = (candidates(journey, ability, site), frame.ui.theme);
    let style = theme.body();
    let with_entry = |Candidate { index, replaced, after }, with: &mut dyn FnMut(&Entry<'_>)| {
        let before = journey.army.pieces()[index];
        let place = fmt::from_fn(|out| match index {
            SLOTS.. => write!(out, "in reserve"),
            _ => write!(out, "on {}", journey.army.square(index)),
        });
        let detail = fmt::from_fn(|out| {
            write!(out, "{:+} power", points(worth(after) - worth(before)))?;
            replaced.map_or(Ok(()), |old| write!(out, ", in place of {}", words::ability(old)))?;
            let is_idle = index < SLOTS && !journey.fights(index);
            if is_idle { write!(out, ". Does not fight here.") } else { Ok(()) }
        });
        with(&Entry {
            label: &format_args!("Piece {} {}", index + 1, replaced.map_or("", Ability::name)),
            picture: Picture::Piece(after),
            title: &format_args!("{} {place}", words::piece(before)),
            detail: &detail,
            tag: Tag::Cost(cost(site, after.kind, ability)),
        });
    };
    let height = |width| {
        let mut height = inspector::entry_height(&theme, ability, width) + GAP;
        candidates
            .iter()
            .for_each(|&it| with_entry(it, &mut |entry| height += entry.height(width)));
        height + if candidates.is_empty() { style.height(NOBODY, width) } else { 0.0 }
    };
    let title = words::short(format_args!("Who gets {}?", words::ability(ability)));
    frame.dialog(&title, WIDTH, &height, &mut |frame, column| {
        inspector::explain(frame, Abilities::NONE.with(ability), column);
        if candidates.is_empty() {
            let used = frame.ui.draw.paragraph(NOBODY, *column, style);
            column.cut_top(used);
        }
        for &candidate in &candidates {
            with_entry(candidate, &mut |entry| {
                if entry.press(frame, column) {
                    let deal =
                        Bargain::Fit(candidate.index as u8, ability, candidate.replaced, site);
                    frame.desk.dialog = Some(Dialog::Bargain(deal));
                }
            });
        }
    });
}
