//! Stepping through a list of choices.

/// The item `step` places after `current`, going round at either end.
pub fn cycled<T: PartialEq + Clone>(items: &[T], current: &T, step: isize) -> T {
    let now = items.iter().position(|item| item == current).unwrap_or(0);
    items[(now as isize + step).rem_euclid(items.len() as isize) as usize].clone()
}
