//! The launcher, the menus and Era.io's view, played through the real shell with no window.

mod layout;
mod menus;
mod monkey;
mod play;
mod replays;
mod rig;

#[global_allocator]
static ALLOCATOR: pentacade_platform::CountingAllocator = pentacade_platform::CountingAllocator;
