//! Traders, sages and workstations.

use super::tuning::{
    ABILITY_PRICE, ASKING, DEAREST, DOUBLE_STOCK, FEE, KIND_PRICES, PAYING, STOCK,
    WORTH_PER_MATERIAL,
};
use super::{Denial, Journey, News, SLOTS, add, has_room, power};
use crate::content::{Deed, Measure, RegionId, Site};
use pentacade_chess_board::{Abilities, Ability, Kind, Piece, Side};
use pentacade_core::rng::Rng;

/// The materials are those of the region.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cost {
    pub coins: u32,
    pub materials: u32,
}

impl Cost {
    pub fn coins(coins: u32) -> Self {
        Self { coins, materials: 0 }
    }

    pub fn materials(materials: u32) -> Self {
        Self { coins: 0, materials }
    }
}

fn gain(kind: Kind, ability: Ability) -> u32 {
    DEAREST.min(power::alone(kind, ability).max(0) as u32)
}

pub fn lesson_cost(kind: Kind, ability: Ability) -> Cost {
    let (worth, [base, linear, square]) = (gain(kind, ability), ABILITY_PRICE);
    Cost::coins(base + worth / linear + worth * worth / square)
}

pub fn work_cost(kind: Kind, ability: Ability) -> Cost {
    Cost {
        coins: lesson_cost(kind, ability).coins * FEE / 100,
        materials: 1 + gain(kind, ability) / WORTH_PER_MATERIAL,
    }
}

fn price(piece: Piece) -> u32 {
    let lessons = piece.abilities.iter().map(|ability| lesson_cost(piece.kind, ability).coins);
    KIND_PRICES[piece.kind as usize] + lessons.sum::<u32>()
}

pub fn asking_price(piece: Piece) -> u32 {
    price(piece) * ASKING / 100
}

pub fn selling_price(piece: Piece) -> u32 {
    price(piece) * PAYING / 100
}

/// `piece` with `ability`, and without the one that this replaces.
pub fn fitted(piece: Piece, ability: Ability, replaced: Option<Ability>) -> Option<Piece> {
    let kept = match replaced {
        Some(old) if old == ability || !piece.abilities.has(old) => return None,
        Some(old) => Piece { abilities: piece.abilities.without(old), ..piece },
        None => piece,
    };
    has_room(kept, ability).then(|| kept.with(ability))
}

/// `piece` with one of `abilities`, if any fits.
pub(super) fn endowed(piece: Piece, abilities: Abilities, rng: &mut Rng) -> Piece {
    let mut fitting = abilities.iter().filter(|&ability| has_room(piece, ability));
    let count = fitting.clone().count().max(1) as u32;
    fitting.nth(rng.below(count) as usize).map_or(piece, |ability| piece.with(ability))
}

/// A piece of a kind that fights in `region`, with an ability or two from there or the one before.
pub(super) fn local_piece(region: RegionId, rng: &mut Rng) -> Piece {
    let near =
        RegionId::all().filter(|it| (0..=1).contains(&(region.index() as i8 - it.index() as i8)));
    let local: Abilities = near.flat_map(|it| it.teaches.iter().chain(it.works.iter())).collect();
    // Rapid is only ever made.
    let local = local.without(Ability::Rapid);
    let standard = super::Army::plain();
    let kinds = region.muster.into_iter().map(|slot| standard.pieces[slot.index()].kind);
    // Pawns count as two, or they would be half of all.
    let mut kinds = kinds.filter(|&kind| kind != Kind::Pawn).chain([Kind::Pawn; 2]);
    let count = (region.muster.0 as u8).count_ones() + 2;
    let kind = kinds.nth(rng.below(count) as usize).unwrap_or(Kind::Pawn);
    let piece = endowed(Piece::new(Side::White, kind), local, rng);
    if rng.chance(DOUBLE_STOCK) { endowed(piece, local, rng) } else { piece }
}

impl Journey {
    /// What the trader of `region` has left. Every battle brings new stock.
    pub fn stock(&self, region: RegionId) -> [Option<Piece>; STOCK] {
        let day = u64::from(self.count(Deed::Battles)) << 8 | region.index() as u64;
        let mut rng = Rng::stream(self.seed ^ day << 32, "stock");
        let mut stock = [None; STOCK];
        for ware in 0..STOCK {
            let mut draws = (0..STOCK).map(|_| Some(local_piece(region, &mut rng)));
            stock[ware] = draws.find(|piece| !stock.contains(piece)).flatten();
        }
        core::array::from_fn(|ware| stock[ware].filter(|_| self.land(region).sold >> ware & 1 == 0))
    }

    /// What is lacking for even the cheapest way to meet a goal, and where.
    pub fn want_for(&self, measure: Measure) -> Option<(RegionId, Cost)> {
        let (region, site) = self.whereabouts(measure)?;
        let costs = |offered: Abilities, cost: fn(Kind, Ability) -> Cost| {
            let is_wanted =
                move |&it: &Ability| !matches!(measure, Measure::Knows(other) if other != it);
            offered.iter().filter(is_wanted).flat_map(move |ability| {
                let kinds = Kind::ALL.into_iter().filter(move |&kind| ability.suits(kind));
                kinds.map(move |kind| cost(kind, ability))
            })
        };
        let least = |costs: &mut dyn Iterator<Item = Cost>| {
            let wants = costs.map(|cost| self.shortfall(region, cost).unwrap_or_default());
            wants
                .min_by_key(|want| (want.materials, want.coins))
                .filter(|it| *it != Cost::default())
        };
        let want = match (measure, site) {
            (Measure::Deed(Deed::Bought), _) => least(
                &mut self.stock(region).into_iter().flatten().map(asking_price).map(Cost::coins),
            ),
            (Measure::Deed(Deed::Crafted), _) => {
                least(&mut region.recipes.iter().map(|recipe| Cost::materials(recipe.materials)))
            }
            (_, Site::Sage) => least(&mut costs(region.teaches, lesson_cost)),
            (_, Site::Station) => least(&mut costs(region.works, work_cost)),
            _ => None,
        };
        Some((region, want?))
    }

    /// What is lacking to pay `cost` in `region`.
    pub fn shortfall(&self, region: RegionId, cost: Cost) -> Option<Cost> {
        let coins = cost.coins.saturating_sub(self.coins);
        let materials = cost.materials.saturating_sub(self.land(region).materials);
        (coins + materials > 0).then_some(Cost { coins, materials })
    }

    fn pay(&mut self, cost: Cost) -> Result<(), Denial> {
        if let Some(lacking) = self.shortfall(self.region, cost) {
            return Err(Denial::TooDear(lacking, self.region.get().material));
        }
        self.coins -= cost.coins;
        self.here_mut().materials -= cost.materials;
        Ok(())
    }

    fn acquire(&mut self, piece: Piece, cost: Cost, deed: Deed) -> Result<(), Denial> {
        if self.army.is_full() {
            return Err(Denial::ReserveFull);
        }
        self.pay(cost)?;
        self.army.pieces.push(piece);
        self.tally(deed, 1);
        Ok(())
    }

    pub(super) fn buy(&mut self, ware: usize) -> Result<News, Denial> {
        let stock = self.stock(self.region);
        let piece = stock.get(ware).ok_or(Denial::NoSuchThing)?.ok_or(Denial::SoldOut)?;
        self.acquire(piece, Cost::coins(asking_price(piece)), Deed::Bought)?;
        self.here_mut().sold |= 1 << ware;
        Ok(News::Bought(piece))
    }

    pub(super) fn buy_material(&mut self) -> Result<News, Denial> {
        self.pay(Cost::coins(self.region.purse))?;
        add(&mut self.here_mut().materials, 1);
        Ok(News::Traded)
    }

    pub(super) fn sell(&mut self, index: usize) -> Result<News, Denial> {
        if index < SLOTS {
            return Err(Denial::Fielded);
        }
        let piece = self.army.pieces.pop_at(index).ok_or(Denial::NoSuchThing)?;
        add(&mut self.coins, selling_price(piece));
        self.tally(Deed::Sold, 1);
        Ok(News::Traded)
    }

    pub(super) fn craft(&mut self, recipe: usize) -> Result<News, Denial> {
        let recipe = self.region.get().recipes.get(recipe).ok_or(Denial::NoSuchThing)?;
        self.acquire(recipe.unit, Cost::materials(recipe.materials), Deed::Crafted)?;
        Ok(News::Crafted(recipe.unit))
    }

    pub(super) fn teach(&mut self, index: usize, ability: u8) -> Result<News, Denial> {
        let (piece, ability) = self.refitted(index, self.region.teaches, ability, None)?;
        self.pay(lesson_cost(piece.kind, ability))?;
        self.army.change(index, piece);
        self.tally(Deed::Taught, 1);
        Ok(News::Improved(piece, Site::Sage))
    }

    pub(super) fn work(
        &mut self,
        index: usize,
        ability: u8,
        replaced: Option<u8>,
    ) -> Result<News, Denial> {
        let (piece, ability) = self.refitted(index, self.region.works, ability, replaced)?;
        self.pay(work_cost(piece.kind, ability))?;
        self.army.change(index, piece);
        self.tally(Deed::Worked, 1);
        Ok(News::Improved(piece, Site::Station))
    }

    fn refitted(
        &self,
        index: usize,
        offered: Abilities,
        ability: u8,
        replaced: Option<u8>,
    ) -> Result<(Piece, Ability), Denial> {
        let named = |number: u8| Ability::ALL.get(usize::from(number)).ok_or(Denial::NoSuchThing);
        let (&ability, replaced) = (named(ability)?, replaced.map(named).transpose()?.copied());
        let &piece = self.army.pieces.get(index).ok_or(Denial::NoSuchThing)?;
        if !offered.has(ability) {
            return Err(Denial::NotOffered);
        }
        Ok((fitted(piece, ability, replaced).ok_or(Denial::NoRoom)?, ability))
    }
}
