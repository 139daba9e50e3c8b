//! The web page, as the program that runs in it sees it.

use super::{border, requests};

pub use requests::VerifyReplay;

/// The value of a query parameter in the page's address. It is empty for a bare `?name`.
pub fn parameter(name: &str) -> Option<String> {
    border::parameter(name)
}

/// Tells the player, in place of the program, what is wrong with the page's address.
pub fn refuse_address(reason: &str) {
    border::report_bad_address(reason);
}

/// Decides how `window.pentacade.verifyReplay` is answered.
pub fn verify_replays_with(verify: VerifyReplay) {
    requests::VERIFY_REPLAY.set(Some(verify));
}
