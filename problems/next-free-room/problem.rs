use crate::kit::*;

programs!(reference, generator, validator);

const MOST_ROOMS: i64 = 1_000_000_000_000;

fn reference(_k: i64, room_number: Vec<i64>) -> Vec<i64> {
    // Each run of free rooms, as its first room keyed by its last.
    let mut free = BTreeMap::from([(i64::MAX, 0)]);
    let take = |wish: i64| {
        let (&last, &first) = free.range(wish..).next()?;
        let room = wish.max(first);
        free.remove(&last);
        if first < room {
            free.insert(room - 1, first);
        }
        if room < last {
            free.insert(last, room + 1);
        }
        Some(room)
    };
    room_number.into_iter().filter_map(take).collect()
}

fn generator(rng: Rng, size: usize, shape: String) -> (i64, Vec<i64>) {
    let count = size.min(200_000);
    let n = count as i64;
    let (k, wishes) = match shape.as_str() {
        "full" => (n, rng.ints(count, 1..=n)),
        "same" => (MOST_ROOMS, vec![MOST_ROOMS - n + 1; count]),
        "crowded" => (MOST_ROOMS, rng.ints(count, MOST_ROOMS / 2..=MOST_ROOMS / 2 + n / 4)),
        "clusters" => {
            let starts = rng.ints(4, 1..=MOST_ROOMS - 50);
            (MOST_ROOMS, (0..count).map(|_| rng.pick(&starts) + rng.int(0..=50)).collect())
        }
        "sparse" => (MOST_ROOMS, rng.ints(count, 1..=MOST_ROOMS)),
        _ => (2 * n, rng.ints(count, 1..=n)),
    };
    // Each request leaves enough rooms for the higher ones.
    let lowered = sorted(wishes).into_iter().zip(k - n + 1..).map(|(wish, most)| wish.min(most));
    (k, rng.shuffled(lowered))
}

fn validator(k: i64, room_number: Vec<i64>) -> bool {
    sorted(room_number).into_iter().rev().zip(0..).all(|(wish, higher)| wish + higher <= k)
}
