//! Seeded random numbers, so that a failure is the same on every run.

use lesson2048::Board;

/// A linear congruential generator. The field is its seed.
pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1);
        (self.0 >> 33) as usize % limit
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// Draws from few different tiles, so that gaps and merges are common.
    pub fn board(&mut self) -> Board {
        [[0; 4]; 4].map(|row| row.map(|_| self.pick(&[0, 0, 0, 2, 2, 2, 4, 4, 8, 3, 131072])))
    }
}
