use crate::kit::*;

programs!(reference);

fn reference(weights: Vec<i64>) -> usize {
    let counts = tally(weights);
    let mut pairs = 0;
    for (&light, count) in &counts {
        pairs += count * (count - 1) / 2;
        for (&heavy, others) in counts.range(light + 1..) {
            if 3 * light == 2 * heavy || 4 * light == 2 * heavy || 4 * light == 3 * heavy {
                pairs += count * others;
            }
        }
    }
    pairs
}
