//! "Did you mean" for misspelt names.

/// "; did you mean `x`?" if a candidate is close to `given`, and otherwise nothing.
pub fn suggestion<'a>(given: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    const CLOSE_ENOUGH: f64 = 0.8;
    let given: String = given.to_lowercase().chars().take(64).collect();
    (candidates.into_iter())
        .map(|candidate| (strsim::jaro_winkler(&given, &candidate.to_lowercase()), candidate))
        .filter(|(likeness, _)| *likeness > CLOSE_ENOUGH)
        // Of equals, the first.
        .min_by(|a, b| b.0.total_cmp(&a.0))
        .map_or_else(String::new, |(_, candidate)| format!("; did you mean `{candidate}`?"))
}
