//! "Did you mean" for misspelt names.

use crate::{Message, Worded, message};

/// The known name that is close to a misspelt one, if any is.
#[derive(Clone, Debug, PartialEq)]
pub struct Suggestion(pub Option<String>);

impl Suggestion {
    pub fn among<'a>(given: &str, known: impl IntoIterator<Item = &'a str>) -> Suggestion {
        const CLOSE_ENOUGH: f64 = 0.8;
        let given: String = given.to_lowercase().chars().take(64).collect();
        let closest = (known.into_iter())
            .map(|name| (strsim::jaro_winkler(&given, &name.to_lowercase()), name))
            .filter(|(likeness, _)| *likeness > CLOSE_ENOUGH)
            // Of equals, the first.
            .min_by(|a, b| b.0.total_cmp(&a.0));
        Suggestion(closest.map(|(_, name)| name.to_owned()))
    }
}

/// The tail of an error's message; empty without a name.
impl Worded for Suggestion {
    fn message(&self) -> Message {
        let Some(name) = &self.0 else { return Message::default() };
        message!(". 혹시 `{name}`인가요?", "; did you mean `{name}`?")
    }
}
