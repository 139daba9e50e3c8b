//! The rules, through the crate's public functions.

mod agreement;
mod counts;
mod dice;
mod reference;
