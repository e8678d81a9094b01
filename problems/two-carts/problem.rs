use crate::kit::*;

programs!(reference, generator, validator);

const WALL: usize = 5;

/// Its cell, and a bit for each cell that it has left.
type Cart = (Cell, u16);

fn reference(maze: Vec<Vec<usize>>) -> usize {
    let size = (maze.len(), maze[0].len());
    let mut place = [(0, 0); WALL + 1];
    for (r, row) in maze.iter().enumerate() {
        row.iter().enumerate().for_each(|(c, &value)| place[value] = (r, c));
    }
    let [_, red_start, blue_start, red_goal, blue_goal, _] = place;
    let bit = |(r, c): Cell| 1_u16 << (4 * r + c);
    let moves = |(cell, left): Cart, goal: Cell| -> Vec<Cart> {
        if cell == goal {
            return vec![(cell, left)];
        }
        let is_open = |&(r, c): &Cell| maze[r][c] != WALL && left & bit((r, c)) == 0;
        neighbours(cell, size).filter(is_open).map(|next| (next, left | bit(cell))).collect()
    };
    let mut queue = VecDeque::from([((red_start, 0), (blue_start, 0), 0)]);
    while let Some((red, blue, turns)) = queue.pop_front() {
        if (red.0, blue.0) == (red_goal, blue_goal) {
            return turns;
        }
        for new_red in moves(red, red_goal) {
            for new_blue in moves(blue, blue_goal) {
                if new_red.0 != new_blue.0 && (new_red.0, new_blue.0) != (blue.0, red.0) {
                    queue.push_back((new_red, new_blue, turns + 1));
                }
            }
        }
    }
    0
}

fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<Vec<usize>>,) {
    let most = size.clamp(2, 4);
    let (height, width) = (rng.count(2..=most), most);
    let others = (4..height * width).map(|_| if rng.chance(0.25) { WALL } else { 0 });
    (rng.shuffled((1..=4).chain(others)).chunks(width).map(<[_]>::to_vec).collect(),)
}

fn validator(maze: Vec<Vec<usize>>) -> bool {
    let counts = tally(maze.concat());
    (1..=4).all(|value| counts.get(&value) == Some(&1))
}
