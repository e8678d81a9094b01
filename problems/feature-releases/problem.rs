use crate::kit::*;

programs!(reference);

fn reference(progresses: Vec<i64>, speeds: Vec<i64>) -> Vec<usize> {
    let mut waiting = progresses.into_iter().zip(speeds).peekable();
    let released = |day: i64| {
        let ready = || waiting.next_if(|(progress, speed)| progress + day * speed >= 100);
        std::iter::from_fn(ready).count()
    };
    (1..100).map(released).filter(|count| *count > 0).collect()
}
