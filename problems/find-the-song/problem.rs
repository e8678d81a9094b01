use crate::kit::*;

programs!(reference, generator, validator);

const NOTES: [&str; 12] = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];

fn reference(m: String, musicinfos: Vec<String>) -> String {
    let melody = notes(&m).unwrap_or_default();
    let broadcasts = musicinfos.iter().filter_map(|info| broadcast(info));
    let matches =
        broadcasts.filter(|(_, played)| played.windows(melody.len()).any(|part| part == melody));
    matches
        .min_by_key(|(_, played)| Reverse(played.len()))
        .map_or("(None)", |(title, _)| title)
        .to_owned()
}

fn notes(mut tune: &str) -> Option<Vec<usize>> {
    let mut notes = Vec::new();
    while !tune.is_empty() {
        let note = NOTES.iter().rposition(|note| tune.starts_with(note))?;
        notes.push(note);
        tune = &tune[NOTES[note].len()..];
    }
    (1..=1439).contains(&notes.len()).then_some(notes)
}

/// The title and the notes that are played, if `info` is well formed.
fn broadcast(info: &str) -> Option<(&str, Vec<usize>)> {
    let [start, end, title, tune] = info.split(',').collect::<Vec<_>>().try_into().ok()?;
    let length = usize::try_from(minutes(end)? - minutes(start)?).ok()?;
    let is_title =
        (1..=64).contains(&title.len()) && title.bytes().all(|byte| matches!(byte, b' '..=b'~'));
    (length > 0 && is_title)
        .then_some((title, notes(tune)?.into_iter().cycle().take(length).collect()))
}

/// `size` broadcasts, which may be `long`. They use few notes, so that several match.
fn generator(rng: Rng, size: usize, shape: String) -> (String, Vec<String>) {
    let count = size.min(100);
    let (longest, heard) = if shape == "long" { (1439, 8) } else { (count + 4, rng.count(1..=4)) };
    let lowest = rng.count(0..=9);
    let tune =
        |length| (0..length).map(|_| rng.pick(&NOTES[lowest..lowest + 3])).collect::<String>();
    let info = |_| {
        let length = rng.int(1..=longest as i64);
        let start = rng.int(0..=1439 - length);
        let (title, tune) = (rng.word(1..=8, UPPER), tune(rng.count(1..=longest)));
        [clock(start), clock(start + length), title, tune].join(",")
    };
    (tune(heard), (0..count).map(info).collect())
}

fn validator(m: String, musicinfos: Vec<String>) -> bool {
    notes(&m).is_some() && musicinfos.iter().all(|info| broadcast(info).is_some())
}
