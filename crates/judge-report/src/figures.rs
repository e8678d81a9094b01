//! Time and memory, written as the site writes them.

use std::time::Duration;

pub fn milliseconds(time: Duration) -> String {
    format!("{:.2}ms", time.as_secs_f64() * 1000.0)
}

/// Binary units, three significant digits, no trailing zeros.
pub fn bytes(count: u64) -> String {
    let megabytes = count as f64 / f64::from(1 << 20);
    let (size, unit) =
        if megabytes < 999.5 { (megabytes, "MB") } else { (megabytes / 1024.0, "GB") };
    let rounded: f64 = format!("{size:.2e}").parse().unwrap_or(size);
    format!("{rounded}{unit}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn memory_reads_as_on_the_site() {
        for (megabytes, text) in [
            (4.2, "4.2MB"),
            (9.334, "9.33MB"),
            (77.01, "77MB"),
            (99.96, "100MB"),
            (139.4, "139MB"),
            (1587.0, "1.55GB"),
        ] {
            assert_eq!(bytes((megabytes * 1_048_576.0) as u64), text);
        }
    }
}
