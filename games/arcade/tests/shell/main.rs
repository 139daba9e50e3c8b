//! The launcher, the menus and the games' views, played through the real shell with no window.

mod allocator;
mod back;
mod campaign;
mod chess;
mod conquest;
mod damage;
mod dodecaverse;
mod ear;
mod editing;
mod golden;
mod hexlings;
mod layout;
mod menus;
mod merge;
mod monkey;
mod play;
mod replays;
mod rig;
mod runs;
mod saves;
mod scores;
mod sound;
mod war;
