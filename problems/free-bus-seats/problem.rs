use crate::kit::*;

programs!(reference, generator, validator);

fn reference(seat: i64, passengers: Vec<Vec<String>>) -> i64 {
    (seat - passengers.iter().flatten().map(|event| change(event)).sum::<i64>()).max(0)
}

fn change(event: &str) -> i64 {
    i64::from(event == "On") - i64::from(event == "Off")
}

/// `size` stops, with up to twice as many events at each.
fn generator(rng: Rng, size: usize, _shape: String) -> (i64, Vec<Vec<&'static str>>) {
    let stops = size.min(10);
    let mut passengers = vec![vec!["-"; 2 * stops]; stops];
    let mut aboard = 0;
    for stop in &mut passengers {
        for event in stop.iter_mut().take(rng.count(1..=2 * stops)) {
            *event = if aboard > 0 && rng.chance(0.45) { "Off" } else { "On" };
            aboard += change(event);
        }
    }
    (rng.int(1..=3 * stops as i64), passengers)
}

fn validator(_seat: i64, passengers: Vec<Vec<String>>) -> bool {
    let mut aboard = 0;
    passengers.iter().all(|stop| stop.is_sorted_by_key(|event| event == "-"))
        && passengers.iter().flatten().all(|event| {
            aboard += change(event);
            aboard >= 0
        })
}
