use crate::kit::*;

programs!(reference);

const NEVER: usize = usize::MAX / 2;

fn cost(from: usize, to: usize) -> usize {
    let [a, b] = [from, to].map(|digit| if digit == 0 { 10 } else { digit - 1 });
    let (rows, columns) = ((a / 3).abs_diff(b / 3), (a % 3).abs_diff(b % 3));
    (rows + columns + rows.max(columns)).max(1)
}

/// One thumb is on the `last` digit, so `least` is by the other's.
fn reference(numbers: String) -> usize {
    let (mut last, mut least) = (4, [NEVER; 10]);
    least[6] = 0;
    for digit in numbers.bytes().map(|digit| usize::from(digit - b'0')) {
        let by_other =
            (0..10).map(|other| least[other] + cost(other, digit)).fold(NEVER, usize::min);
        least = least.map(|total| total + cost(last, digit));
        least[last] = least[last].min(by_other);
        (last, least[digit]) = (digit, NEVER);
    }
    least.into_iter().fold(NEVER, usize::min)
}
