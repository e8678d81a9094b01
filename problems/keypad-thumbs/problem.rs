use crate::kit::*;

programs!(reference);

fn reference(numbers: Vec<usize>, hand: String) -> String {
    let mut thumbs: [Cell; 2] = [(3, 0), (3, 2)];
    let press = |digit: usize| {
        let (row, column) = if digit == 0 { (3, 1) } else { ((digit - 1) / 3, (digit - 1) % 3) };
        let [left, right] = thumbs.map(|thumb| thumb.0.abs_diff(row) + thumb.1.abs_diff(column));
        let prefers_right = right < left || (right == left && hand == "right");
        let thumb = usize::from(column == 2 || (column == 1 && prefers_right));
        thumbs[thumb] = (row, column);
        ['L', 'R'][thumb]
    };
    numbers.into_iter().map(press).collect()
}
