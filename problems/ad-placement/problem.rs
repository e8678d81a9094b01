use crate::kit::*;

programs!(reference, generator, validator);

fn reference(play_time: String, adv_time: String, logs: Vec<String>) -> String {
    let [video, advert] = [play_time, adv_time].map(|time| seconds(&time).unwrap_or(0));
    let mut viewers = vec![0_i64; video + 1];
    for (start, end) in logs.iter().filter_map(|log| viewing(log)) {
        viewers[start] += 1;
        viewers[end] -= 1;
    }
    (0..video).for_each(|second| viewers[second + 1] += viewers[second]);
    // Scores are measured from that of the first start.
    let (mut score, mut best) = (0, (0, Reverse(0)));
    for start in 1..=video - advert {
        score += viewers[start + advert - 1] - viewers[start - 1];
        best = best.max((score, Reverse(start)));
    }
    stamp(best.1.0)
}

fn stamp(seconds: usize) -> String {
    format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

fn seconds(time: &str) -> Option<usize> {
    let add = |sum: usize, part: &str| Some(60 * sum + part.parse::<usize>().ok()?);
    time.split(':').try_fold(0, add).filter(|&total| stamp(total) == time)
}

fn viewing(log: &str) -> Option<(usize, usize)> {
    let (start, end) = log.split_once('-')?;
    seconds(start).zip(seconds(end))
}

/// `size` viewings of a video that grows with them. A `long` advert takes half of it.
fn generator(rng: Rng, size: usize, shape: String) -> (String, String, Vec<String>) {
    let video = (20 * size).min(359_999);
    let advert = if shape == "long" { video / 2 } else { rng.count(1..=video / 3) };
    let log = |_| {
        let ends = sorted(rng.distinct_ints(2, 0..=video as i64));
        format!("{}-{}", stamp(ends[0] as usize), stamp(ends[1] as usize))
    };
    (stamp(video), stamp(advert), (0..size.min(300_000)).map(log).collect())
}

fn validator(play_time: String, adv_time: String, logs: Vec<String>) -> bool {
    let Some((video, advert)) = seconds(&play_time).zip(seconds(&adv_time)) else { return false };
    let is_within = |(start, end)| start < end && end <= video;
    is_within((0, advert)) && logs.iter().all(|log| viewing(log).is_some_and(is_within))
}
