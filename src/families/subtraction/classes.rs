//! Which last keys lead to the same game.

use super::Subtraction;

impl Subtraction {
    /// The class of each of `lasts`, and the first of them in each class. Last keys that
    /// allow the same replies lead to the same game, so they share one.
    pub fn classes(
        &self,
        lasts: impl Iterator<Item = Option<usize>>,
    ) -> (Vec<usize>, Vec<Option<usize>>) {
        let mut leaders = Vec::new();
        let classes = Vec::from_iter(lasts.map(|last| {
            let is_alike = |&leader: &Option<usize>| self.allowed(leader) == self.allowed(last);
            leaders.iter().position(is_alike).unwrap_or_else(|| {
                leaders.push(last);
                leaders.len() - 1
            })
        }));
        (classes, leaders)
    }
}
