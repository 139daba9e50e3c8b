//! The rules, through the crate's public functions.

mod counts;
