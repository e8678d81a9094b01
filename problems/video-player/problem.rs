use crate::kit::*;

programs!(reference, generator, validator);

fn reference(len: String, pos: String, from: String, to: String, commands: Vec<String>) -> String {
    let [len, pos, from, to] = [len, pos, from, to].map(|time| seconds(&time).unwrap_or_default());
    let skip = |at| if (from..=to).contains(&at) { to } else { at };
    let steps = commands.iter().map(|command| if command == "next" { 10 } else { -10 });
    clock(steps.fold(skip(pos), |at, step| skip((at + step).clamp(0, len))))
}

/// `mm:ss` is written like a time of day, but runs to `59:59`.
fn seconds(time: &str) -> Option<i64> {
    (0..3600).find(|&seconds| clock(seconds) == time)
}

/// `size` commands, in a video short enough for them to meet the opening and the ends.
fn generator(
    rng: Rng,
    size: usize,
    _shape: String,
) -> (String, String, String, String, Vec<&'static str>) {
    let count = size.min(100);
    let len = rng.int(1..=30 + 3 * count as i64);
    let opening = sorted(rng.distinct_ints(2, 0..=len));
    let commands = (0..count).map(|_| rng.pick(&["prev", "next"])).collect();
    (clock(len), clock(rng.int(0..=len)), clock(opening[0]), clock(opening[1]), commands)
}

fn validator(len: String, pos: String, from: String, to: String, _commands: Vec<String>) -> bool {
    let is_in_order = from < to && to <= len && pos <= len;
    is_in_order && [len, pos, from, to].iter().all(|time| seconds(time).is_some())
}
