//! Notices, quietly, that there is no sound device.

pub(super) fn watch() {}

pub(super) fn mixer_is_alive() -> bool {
    true
}
