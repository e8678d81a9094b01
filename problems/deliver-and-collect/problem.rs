use crate::kit::*;

programs!(reference);

/// Each stretch of road is driven out and back as often as the boxes beyond it require.
fn reference(cap: usize, _n: usize, deliveries: Vec<usize>, pickups: Vec<usize>) -> usize {
    let (mut outward, mut homeward, mut distance) = (0, 0, 0);
    for (delivery, pickup) in deliveries.into_iter().zip(pickups).rev() {
        outward += delivery;
        homeward += pickup;
        distance += 2 * outward.max(homeward).div_ceil(cap);
    }
    distance
}
