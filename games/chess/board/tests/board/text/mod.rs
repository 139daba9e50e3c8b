//! Positions and moves as text.

mod flaws;
mod mutations;
mod notation;
mod reading;
