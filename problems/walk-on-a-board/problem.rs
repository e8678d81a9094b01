use crate::kit::*;

programs!(reference, validator);

fn reference(keyinput: Vec<String>, [width, height]: [i64; 2]) -> [i64; 2] {
    let along = |back: &str, forth: &str, reach: i64| {
        let steps = keyinput.iter().map(|key| i64::from(key == forth) - i64::from(key == back));
        steps.fold(0, |place, step| (place + step).clamp(-reach, reach))
    };
    [along("left", "right", width / 2), along("down", "up", height / 2)]
}

fn validator(_keyinput: Vec<String>, board: Vec<i64>) -> bool {
    board.iter().all(|side| side % 2 == 1)
}
