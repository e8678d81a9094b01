//! The results of a few tasks, which a record keeps for a later recount.

use fastrand::Rng;

use crate::Shard;

/// The most that a record keeps.
pub(crate) const KEPT_TASKS: usize = 16;

/// A random sample of a shard's finished tasks: each one's position in the shard, and its result.
///
/// Each task draws a fixed lot, and the lowest lots stay. So the sample does not depend on how
/// often the count was resumed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Kept(pub(crate) Vec<(u64, u64)>);

impl Kept {
    pub(crate) fn offer(&mut self, shard: Shard, task: u64, result: u64) {
        let lot = |task: u64| Rng::with_seed(task ^ u64::from(shard.number) << 32).u64(..);
        let own = lot(task);
        if self.0.get(KEPT_TASKS - 1).is_none_or(|&(last, _)| own < lot(last)) {
            self.0.insert(self.0.partition_point(|&(other, _)| lot(other) < own), (task, result));
            self.0.truncate(KEPT_TASKS);
        }
    }
}
