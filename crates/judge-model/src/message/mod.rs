//! Text in both languages.
//!
//! Neither a [`Message`] nor an error has a `Display`, so English cannot slip into a Korean sentence.

mod io;

use std::fmt;
use std::path::{Path, PathBuf};

/// Made by [`message!`](crate::message!).
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Message {
    pub korean: String,
    pub english: String,
}

/// What can be said in both languages.
pub trait Worded {
    fn message(&self) -> Message;
}

/// `format!` with a Korean and an English template.
///
/// A bare name after them is [`Worded`], and each template gets it in its own language.
/// `name = value` is the same in both.
#[macro_export]
macro_rules! message {
    ($korean:literal, $english:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message {
            korean: format!($korean $(, $name = $crate::message!(@korean $name $(= $value)?))*),
            english: format!($english $(, $name = $crate::message!(@english $name $(= $value)?))*),
        }
    };
    (@$language:ident $name:ident) => {{
        #[allow(unused_imports, reason = "the caller may have it in scope")]
        use $crate::Worded as _;
        $name.message().$language
    }};
    (@$language:ident $name:ident = $value:expr) => {
        $value
    };
}

impl Message {
    /// Text that is not ours to translate, such as a path or a compiler's output.
    pub fn verbatim(text: impl fmt::Display) -> Message {
        Message { korean: text.to_string(), english: text.to_string() }
    }

    /// This, after the place that it is about.
    pub fn at(self, place: impl fmt::Display) -> Message {
        let cause = self;
        message!("{place}: {cause}", "{place}: {cause}", cause)
    }
}

impl Worded for Message {
    fn message(&self) -> Message {
        self.clone()
    }
}

impl<T: Worded> Worded for Option<T> {
    fn message(&self) -> Message {
        self.as_ref().map(T::message).unwrap_or_default()
    }
}

impl Worded for Path {
    fn message(&self) -> Message {
        Message::verbatim(self.display())
    }
}

impl Worded for PathBuf {
    fn message(&self) -> Message {
        self.as_path().message()
    }
}

/// A [`Message`] on its way through code that takes only standard errors, as clap does.
#[derive(Debug)]
pub struct BoxedMessage(pub Message);

impl fmt::Display for BoxedMessage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.english)
    }
}

impl std::error::Error for BoxedMessage {}

impl From<Message> for Box<dyn std::error::Error + Send + Sync> {
    fn from(message: Message) -> Self {
        Box::new(BoxedMessage(message))
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_template_gets_a_part_in_its_own_language() {
        let (cause, line) = (message!("없음", "missing"), 3);
        let whole = message!("{line}행 {n}: {cause}", "line {line} {n}: {cause}", cause, n = 1 + 1);
        assert_eq!([whole.korean, whole.english], ["3행 2: 없음", "line 3 2: missing"]);
    }
}
