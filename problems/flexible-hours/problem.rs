use crate::kit::*;

programs!(reference, generator, validator);

fn reference(schedules: Vec<i64>, timelogs: Vec<Vec<i64>>, startday: usize) -> usize {
    let is_punctual = |(planned, mut week): (i64, Vec<i64>)| {
        week.rotate_right(startday - 1);
        week[..5].iter().all(|&arrival| arrival <= later(planned, 10))
    };
    schedules.into_iter().zip(timelogs).map(is_punctual).map(usize::from).sum()
}

fn later(time: i64, delay: i64) -> i64 {
    let minutes = time / 100 * 60 + time % 100 + delay;
    minutes / 60 * 100 + minutes % 60
}

/// `size` workers, who mostly arrive near their limit.
fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<i64>, Vec<[i64; 7]>, i64) {
    let schedules: Vec<_> = (0..size.min(1000)).map(|_| later(700, rng.int(0..=240))).collect();
    let delay = || rng.int(if rng.chance(0.85) { 0..=11 } else { -60..=120 });
    let week = |&planned: &i64| [(); 7].map(|()| later(planned, delay()));
    let timelogs = schedules.iter().map(week).collect();
    (schedules, timelogs, rng.int(1..=7))
}

fn validator(schedules: Vec<i64>, timelogs: Vec<Vec<i64>>, _startday: usize) -> bool {
    schedules.iter().chain(timelogs.iter().flatten()).all(|time| time % 100 < 60)
}
