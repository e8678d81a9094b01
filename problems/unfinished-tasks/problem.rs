use crate::kit::*;

programs!(reference, generator, validator);

fn reference(todo_list: Vec<String>, finished: Vec<bool>) -> Vec<String> {
    todo_list.into_iter().zip(finished).filter(|(_, done)| !done).map(|(task, _)| task).collect()
}

fn generator(rng: Rng, size: usize, shape: String) -> (Vec<String>, Vec<bool>) {
    let tasks = rng.distinct_words(size.min(100), 2..=(size + 1).min(20), LOWER);
    let mut finished: Vec<bool> =
        tasks.iter().map(|_| shape != "none-done" && rng.chance(0.5)).collect();
    finished[rng.count(0..=tasks.len() - 1)] = false;
    (tasks, finished)
}

fn validator(_todo_list: Vec<String>, finished: Vec<bool>) -> bool {
    finished.contains(&false)
}
