//! Times of day, as `HH:MM`.

pub(crate) fn clock(minutes: i64) -> String {
    format!("{:02}:{:02}", minutes / 60, minutes % 60)
}

/// Since midnight. `None` unless it is written exactly as [`clock`] writes a time of one day.
pub(crate) fn minutes(time: &str) -> Option<i64> {
    let (hours, rest) = time.split_once(':')?;
    let minutes = 60 * i64::from(hours.parse::<u8>().ok()?) + i64::from(rest.parse::<u8>().ok()?);
    (minutes < 24 * 60 && clock(minutes) == time).then_some(minutes)
}
