use crate::kit::*;

programs!(reference, generator);

fn reference(places: Vec<Vec<String>>) -> Vec<usize> {
    places.iter().map(|room| usize::from(is_spaced(room))).collect()
}

fn is_spaced(room: &[String]) -> bool {
    let open: Vec<Vec<_>> =
        room.iter().map(|row| row.chars().map(|c| c != 'X').collect()).collect();
    let people = cells_of(room, 'P');
    people.iter().all(|&person| {
        let steps = distances(&open, person);
        people.iter().all(|&(row, column)| !matches!(steps[row][column], Some(1 | 2)))
    })
}

/// Rooms where `size` people try a seat and stay if it is safe. Then some rooms have one cell
/// changed, so that few pairs decide the answer.
fn generator(rng: Rng, size: usize, _shape: String) -> ([Vec<String>; 5],) {
    let changed = |room: &[String], letter: &str| {
        let (mut room, column) = (room.to_vec(), rng.count(0..=4));
        room[rng.count(0..=4)].replace_range(column..=column, letter);
        room
    };
    let room = |()| {
        let mut room: Vec<String> = (0..5).map(|_| rng.word(5..=5, "OX")).collect();
        for _ in 0..size.min(25) {
            room = Some(changed(&room, "P")).filter(|next| is_spaced(next)).unwrap_or(room);
        }
        changed(&room, rng.pick(&["P", "P", "O"]))
    };
    ([(); 5].map(room),)
}
