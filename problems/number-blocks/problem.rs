use crate::kit::*;

programs!(reference, generator, validator);

const LAST_BLOCK: usize = 10_000_000;
const LAST_POSITION: usize = 1_000_000_000;

fn reference(begin: usize, end: usize) -> Vec<usize> {
    let mut blocks = vec![0; end - begin + 1];
    for factor in 1..=end.isqrt() {
        for position in (begin.next_multiple_of(factor)..=end).step_by(factor) {
            for block in [factor, position / factor] {
                if block < position && block <= LAST_BLOCK {
                    blocks[position - begin] = block.max(blocks[position - begin]);
                }
            }
        }
    }
    blocks
}

/// `size` positions: anywhere, `low` ones or the `last`.
fn generator(rng: Rng, size: usize, shape: String) -> (usize, usize) {
    let span = size.min(5001) - 1;
    let begin = match shape.as_str() {
        "low" => rng.count(1..=100 * (span + 1)),
        "last" => LAST_POSITION - span,
        _ => rng.count(1..=LAST_POSITION - span),
    };
    (begin, begin + span)
}

fn validator(begin: usize, end: usize) -> bool {
    end - begin <= 5000
}
