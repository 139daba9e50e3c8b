//! Counts things that happen in quick succession.

#[derive(Default)]
pub struct Streak {
    length: usize,
    ends_at: f32,
}

impl Streak {
    /// Counts one more at `time`, and returns the length. The next must come within `seconds`.
    pub fn extend(&mut self, time: f32, seconds: f32) -> usize {
        self.length = if time < self.ends_at { self.length + 1 } else { 1 };
        self.ends_at = time + seconds;
        self.length
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_grows_until_a_gap() {
        let mut streak = Streak::default();
        assert_eq!([0.0, 1.5, 3.0, 5.5, 6.0].map(|time| streak.extend(time, 2.0)), [1, 2, 3, 1, 2]);
    }
}
