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
        let mut classes = Vec::new();
        for last in lasts {
            let is_alike = |&leader: &Option<usize>| self.allowed(leader) == self.allowed(last);
            let class = leaders.iter().position(is_alike).unwrap_or(leaders.len());
            if class == leaders.len() {
                leaders.push(last);
            }
            classes.push(class);
        }
        (classes, leaders)
    }
}
