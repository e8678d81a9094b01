//! The language of reports.

use judge_model::{Message, Worded};

/// The language of a report.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Locale {
    /// Korean, in the site's exact words.
    Ko,
    /// English.
    En,
}

impl Locale {
    /// The user's, as the system has it.
    pub fn of_system() -> Locale {
        let tag = sys_locale::get_locale().unwrap_or_default();
        if tag.split('-').next() == Some("ko") { Locale::Ko } else { Locale::En }
    }

    #[doc(hidden)]
    pub fn say(self, what: &impl Worded) -> String {
        let Message { korean, english } = what.message();
        self.pick(korean, english)
    }

    #[doc(hidden)]
    pub fn both(say: impl Fn(Locale) -> String) -> Message {
        Message { korean: say(Locale::Ko), english: say(Locale::En) }
    }

    #[doc(hidden)]
    pub fn pick<T>(self, korean: T, english: T) -> T {
        match self {
            Locale::Ko => korean,
            Locale::En => english,
        }
    }
}

/// `format!` with a Korean and an English template.
#[macro_export]
macro_rules! tr {
    ($locale:expr, $korean:literal, $english:literal $(,)?) => {
        if $locale == $crate::Locale::Ko { format!($korean) } else { format!($english) }
    };
}
