//! Seeded runs.

mod collisions;
mod events;
mod model;
mod nonsense;

use rand::{RngExt, rngs::StdRng};

fn pick<T: Copy>(random: &mut StdRng, choices: &[T]) -> T {
    choices[random.random_range(0..choices.len())]
}
