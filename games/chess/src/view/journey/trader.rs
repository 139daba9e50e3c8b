//! Buying and selling.

use super::entry::{Entry, Picture, Tag, prose};
use super::fitting;
use crate::content::Site;
use crate::rules::journey::{
    Cost, Journey, Order, SLOTS, asking_price, fitted, points, selling_price, worth,
};
use crate::view::desk::{Bargain, Dialog};
use crate::view::frame::Frame;
use crate::view::layout::{GAP, ROW, next_row};
use crate::view::{inspector, words};
use core::fmt::{self, Display};
use pentacade_chess_board::Piece;
use pentacade_core::math::Rect;
use pentacade_core::settings::Capitalized;
use pentacade_core::ui::Button;

const WIDTH: f32 = 420.0;

/// How a piece compares with the weakest of its kind that fights here.
pub fn comparison(journey: &Journey, piece: Piece) -> impl Display + use<> {
    let rivals = journey.army.posts(journey.region.muster).filter(|post| post.1.kind == piece.kind);
    let gain = rivals.map(|post| points(worth(piece) - worth(post.1))).max();
    fmt::from_fn(move |out| match gain {
        Some(gain @ 1..) => write!(out, "Would add {gain} to your power"),
        Some(_) => write!(out, "No stronger than your own"),
        None => write!(out, "No {} fights in this region", piece.kind.name()),
    })
}

pub fn wares(
    frame: &mut Frame<'_, '_>,
    journey: &Journey,
    is_selling: &mut bool,
    column: &mut Rect,
) {
    let (region, mut tab) = (journey.region, usize::from(*is_selling));
    frame.choice(next_row(column, ROW), "Trade", &["Buy", "Sell"], &mut tab);
    *is_selling = tab == 1;
    if *is_selling {
        if journey.army.pieces().len() == SLOTS {
            prose(frame, column, "Only pieces in reserve can be sold, and you have none.");
        }
        let reserve = journey.army.reserve();
        return reserve
            .for_each(|(index, _)| row(frame, journey, Bargain::Sell(index as u8), column));
    }
    (0..journey.stock(region).len())
        .for_each(|it| row(frame, journey, Bargain::Buy(it as u8), column));
    let material = Entry {
        label: &"Buy material",
        picture: Picture::Sprite(region.material_picture),
        title: &Capitalized(region.material),
        detail: &"Crafting material",
        tag: Tag::Cost(Cost::coins(region.purse)),
    };
    if material.press(frame, column) {
        frame.order(Order::BuyMaterial);
    }
}

impl Bargain {
    fn remark(self, journey: &Journey, piece: Piece) -> impl Display {
        fmt::from_fn(move |out| match self {
            Self::Buy(_) | Self::Craft(_) => comparison(journey, piece).fmt(out),
            Self::Fit(_, _, Some(old), _) => write!(out, "It will lose {}", words::ability(old)),
            Self::Sell(_) | Self::Fit(..) => write!(out, "Power {}", points(worth(piece))),
        })
    }

    /// The piece, what it costs or brings, the word for the deal, and its order.
    fn terms(self, journey: &Journey) -> Option<(Piece, Tag, &'static str, Order)> {
        Some(match self {
            Self::Buy(ware) => {
                let piece = (*journey.stock(journey.region).get(usize::from(ware))?)?;
                (piece, Tag::Cost(Cost::coins(asking_price(piece))), "Buy", Order::Buy(ware))
            }
            Self::Sell(index) => {
                let &piece = journey.army.pieces().get(usize::from(index))?;
                (piece, Tag::Gain(Cost::coins(selling_price(piece))), "Sell", Order::Sell(index))
            }
            Self::Fit(index, ability, replaced, site) => {
                let piece =
                    fitted(*journey.army.pieces().get(usize::from(index))?, ability, replaced)?;
                let (verb, order) = match site {
                    Site::Sage => ("Teach", Order::Teach(index, ability as u8)),
                    _ => {
                        ("Rework", Order::Work(index, ability as u8, replaced.map(|old| old as u8)))
                    }
                };
                (piece, Tag::Cost(fitting::cost(site, piece.kind, ability)), verb, order)
            }
            Self::Craft(index) => {
                let recipe = journey.region.get().recipes.get(usize::from(index))?;
                (
                    recipe.unit,
                    Tag::Cost(Cost::materials(recipe.materials)),
                    "Craft",
                    Order::Craft(index),
                )
            }
        })
    }
}

/// A row that opens the [`bargain`].
pub fn row(frame: &mut Frame<'_, '_>, journey: &Journey, deal: Bargain, column: &mut Rect) {
    let Some((piece, tag, verb, _)) = deal.terms(journey) else { return };
    let (Bargain::Buy(index)
    | Bargain::Sell(index)
    | Bargain::Craft(index)
    | Bargain::Fit(index, ..)) = deal;
    let entry = Entry {
        label: &format_args!("{verb} {}", index + 1),
        picture: Picture::Piece(piece),
        title: &words::piece(piece),
        detail: &deal.remark(journey, piece),
        tag,
    };
    if entry.press(frame, column) {
        frame.desk.dialog = Some(Dialog::Bargain(deal));
    }
}

/// A piece explained in full, before anything changes hands.
pub fn bargain(frame: &mut Frame<'_, '_>, journey: &Journey, deal: Bargain) {
    let Some((piece, tag, verb, order)) = deal.terms(journey) else { return frame.desk.close() };
    let (title, detail, theme) =
        (&words::piece(piece), &deal.remark(journey, piece), frame.ui.theme);
    let entry = Entry { label: title, picture: Picture::Piece(piece), title, detail, tag };
    let height = |width| {
        entry.height(width)
            + inspector::explanation_height(&theme, piece.abilities, width)
            + GAP
            + ROW
    };
    frame.dialog(verb, WIDTH, &height, &mut |frame, column| {
        entry.show(frame, column);
        inspector::explain(frame, piece.abilities, column);
        column.cut_top(GAP);
        let row = next_row(column, ROW);
        let is_dear =
            matches!(tag, Tag::Cost(cost) if journey.shortfall(journey.region, cost).is_some());
        let (no, yes) = (Button::new("Not now"), Button::new(verb));
        let (no, yes) = if is_dear { (no.primary(), yes) } else { (no, yes.primary()) };
        let declines = frame.button(row.column(0, 2, GAP), no);
        let agrees = frame.button(row.column(1, 2, GAP), yes);
        if agrees {
            frame.order(order);
        }
        if agrees || declines {
            frame.desk.close();
        }
    });
}
