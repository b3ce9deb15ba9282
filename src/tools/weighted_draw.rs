//! A random choice in which some items are likelier than others.

use fastrand::Rng;

/// Returns the index of an item, drawn with a probability in proportion to its weight. Returns
/// `None` if there are no items. If a weight is infinite, the index is arbitrary.
pub fn weighted_draw<T>(items: &[T], weight: impl Fn(&T) -> f64, rng: &mut Rng) -> Option<usize> {
    let mut remaining = rng.f64() * items.iter().map(&weight).sum::<f64>();
    let drawn = items.iter().position(|item| {
        remaining -= weight(item);
        remaining <= 0.0
    });
    // Rounding can leave a little over after the last item.
    drawn.or(items.len().checked_sub(1))
}
