//! The rules, through the crate's public functions.

mod abilities;
mod agreement;
mod counts;
mod crowds;
mod dice;
mod endings;
mod hashes;
mod reference;
mod setup;
mod starts;
mod text;
