//! Mends a source that the site accepted with another library, or before it moved to C++20.

use judge_model::finding::SiteObjection;

use crate::Source;
use crate::language::names::is_among;
use crate::language::pattern;

/// What C++20 added to `std`, and a learner may well call a global. None is a member's name there.
const NEW_NAMES: &str = "barrier endian format identity integral latch lerp mergeable midpoint \
                         movable numbers popcount predicate ranges regular relation rotl rotr \
                         sortable span ssize views";

/// `None` unless the compiler's `refusal` is of one of those kinds. Every line keeps its number.
pub fn mended(source: &Source, refusal: &str) -> Option<(Source, Option<SiteObjection>)> {
    let clashes = pattern(r"reference to \W(\w+)\W is ambiguous");
    let names = clashes.captures_iter(refusal).filter_map(|found| Some(found.get(1)?.as_str()));
    let names: Vec<_> = names.filter(|name| is_among(name, NEW_NAMES)).collect();
    if !names.is_empty() {
        let own = format!(r"#\s*include.*|\bstd\s*::\s*\w+|\b({})\b", names.join("|"));
        let renamed = source.find(&own).into_iter().map(|name| (name.end..name.end, "_".into()));
        return Some((source.with_text(source.edited(renamed)), Some(SiteObjection::NewStdName)));
    }
    // The site's library brings `std::string` along with nearly every header.
    let lacks_string = pattern(r"(?m)error: .*\Wstring\W").is_match(refusal)
        && source.has(r"#\s*include")
        && !source.has(r"#\s*include\s*<(string|bits/stdc\+\+\.h)>");
    let text = || format!("#include <string>\n#line 1\n{}", source.text);
    lacks_string.then(|| (source.with_text(text()), None))
}
