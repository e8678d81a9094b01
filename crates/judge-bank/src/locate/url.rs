//! A lesson's address, as it is copied from a browser.

/// The number in `https://school.programmers.co.kr/learn/courses/30/lessons/12952?language=c`.
pub fn lesson(url: &str) -> Option<u32> {
    let url = url.trim().to_ascii_lowercase();
    let address = url.trim_start_matches("https://").trim_start_matches("http://");
    let parts: Vec<_> = address.split(['?', '#']).next()?.split('/').collect();
    match parts[..] {
        [
            "programmers.co.kr" | "school.programmers.co.kr" | "www.programmers.co.kr",
            "learn",
            "courses",
            _,
            "lessons",
            lesson,
            ..,
        ] => lesson.parse().ok(),
        _ => None,
    }
}
