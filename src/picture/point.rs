//! The geometry of arrows.

#[derive(Clone, Copy)]
pub(super) struct Point(pub f32, pub f32);

impl Point {
    pub fn distance(self, other: Self) -> f32 {
        let (x, y) = (other.0 - self.0, other.1 - self.1);
        (x * x + y * y).sqrt()
    }

    pub fn towards(self, other: Self, length: f32) -> Self {
        let share = length / self.distance(other);
        Self(self.0 + (other.0 - self.0) * share, self.1 + (other.1 - self.1) * share)
    }

    /// So far to the side of the way to `other`.
    pub fn beside(self, other: Self, length: f32) -> Self {
        let ahead = self.towards(other, length);
        Self(self.0 - (ahead.1 - self.1), self.1 + (ahead.0 - self.0))
    }
}

impl std::fmt::Display for Point {
    /// Whole units are finer than a pixel.
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} {}", (self.0 + 0.5) as i32, (self.1 + 0.5) as i32)
    }
}
