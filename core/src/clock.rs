//! The fixed timestep: real time in, whole ticks out.

/// Ticks in one second of play.
pub const TICKS_PER_SECOND: u32 = 60;
/// The length of one tick.
pub const TICK_SECONDS: f32 = 1.0 / TICKS_PER_SECOND as f32;
/// The most time one frame makes up for. The rest is dropped, so that a stall or a hidden tab
/// is never followed by a rush.
pub(crate) const MAX_FRAME_SECONDS: f64 = 0.1;

/// Turns uneven frame times into ticks.
#[derive(Clone, Debug, Default)]
pub(crate) struct Clock {
    ticks_owed: f64,
}

impl Clock {
    /// Lets `seconds` pass at `speed` times real time and returns how many ticks fell due.
    pub fn advance(&mut self, seconds: f64, speed: f64) -> u32 {
        self.ticks_owed += capped(seconds) * speed * f64::from(TICKS_PER_SECOND);
        let due = self.ticks_owed as u32;
        self.ticks_owed -= f64::from(due);
        due
    }

    /// Where to draw between the previous tick (0) and the latest (1).
    pub fn blend(&self) -> f32 {
        self.ticks_owed as f32
    }
}

/// Whole seconds, displayed as `m:ss`.
#[derive(Clone, Copy, Debug)]
pub struct Elapsed(pub u64);

impl core::fmt::Display for Elapsed {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        write!(f, "{}:{:02}", self.0 / 60, self.0 % 60)
    }
}

/// A day of the calendar, as the number `YYYYMMDD`, which is also its daily game's seed. It
/// displays as `25 Dec 2026`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date(u32);

impl Date {
    /// `None` unless `number` has a four-digit year, a month and a day.
    pub fn from_number(number: u64) -> Option<Self> {
        let valid = (1000..=9999).contains(&(number / 10_000))
            && (1..=12).contains(&(number / 100 % 100))
            && (1..=31).contains(&(number % 100));
        valid.then_some(Self(number as u32))
    }

    /// As `YYYYMMDD`.
    pub fn number(self) -> u64 {
        self.0.into()
    }
}

impl core::fmt::Display for Date {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        const MONTHS: [&str; 12] =
            ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
        let month = MONTHS[(self.0 / 100 % 100 - 1) as usize];
        write!(f, "{} {month} {}", self.0 % 100, self.0 / 10_000)
    }
}

/// A frame time that can be trusted: not negative, not NaN, at most [`MAX_FRAME_SECONDS`].
pub(crate) fn capped(seconds: f64) -> f64 {
    if seconds > 0.0 { seconds.min(MAX_FRAME_SECONDS) } else { 0.0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_minute_is_3600_ticks_at_any_frame_rate() {
        for rate in [24, 30, 60, 75, 144, 240] {
            let mut clock = Clock::default();
            let ticks: u32 = (0..60 * rate).map(|_| clock.advance(1.0 / rate as f64, 1.0)).sum();
            assert!((3599..=3600).contains(&ticks), "{ticks} ticks at {rate} Hz");
        }
    }

    #[test]
    fn a_stall_is_not_made_up_for() {
        let mut clock = Clock::default();
        assert_eq!(clock.advance(3600.0, 1.0), 6);
        assert_eq!(clock.advance(0.001, 1.0), 0);
    }

    #[test]
    fn a_broken_timer_stops_time() {
        let mut clock = Clock::default();
        assert_eq!(clock.advance(-5.0, 1.0) + clock.advance(f64::NAN, 1.0), 0);
        assert_eq!(clock.blend(), 0.0);
    }

    #[test]
    fn the_remainder_is_the_blend() {
        let mut clock = Clock::default();
        assert_eq!(clock.advance(1.25 / 60.0, 2.0), 2);
        assert!((clock.blend() - 0.5).abs() < 1e-6);
    }
}
