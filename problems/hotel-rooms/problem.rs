use crate::kit::*;

programs!(reference, generator, validator);

const LAST_MINUTE: i64 = 24 * 60 - 1;

fn reference(book_time: Vec<[String; 2]>) -> usize {
    let stays: Vec<_> = book_time.iter().filter_map(stay).collect();
    let taken_at =
        |now| stays.iter().filter(|(start, end)| (*start..end + 10).contains(&now)).count();
    stays.iter().map(|&(start, _)| taken_at(start)).max().unwrap_or_default()
}

fn stay([start, end]: &[String; 2]) -> Option<(i64, i64)> {
    minutes(start).zip(minutes(end)).filter(|(start, end)| start < end)
}

/// `size` bookings. The `short` ones last at most half an hour. So do the `tight` ones, which fall
/// on multiples of ten minutes within two hours, so that many start just as a room comes free.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<[String; 2]>,) {
    let booking = |_| {
        let start = rng.int(0..=LAST_MINUTE - 1);
        let (start, length) = match shape.as_str() {
            "short" => (start, rng.int(1..=30)),
            "tight" => (540 + start % 12 * 10, 10 * rng.int(1..=3)),
            _ => (start, rng.int(1..=LAST_MINUTE - start)),
        };
        [start, LAST_MINUTE.min(start + length)].map(clock)
    };
    ((0..size.min(1000)).map(booking).collect(),)
}

fn validator(book_time: Vec<[String; 2]>) -> bool {
    book_time.iter().all(|booking| stay(booking).is_some())
}
