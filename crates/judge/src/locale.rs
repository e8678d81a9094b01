//! The language of reports.

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Locale {
    /// Korean, in the site's exact words
    Ko,
    /// English
    En,
}

impl Locale {
    pub fn from_environment() -> Locale {
        let setting = ["LC_ALL", "LC_MESSAGES", "LANG"]
            .into_iter()
            .find_map(|name| std::env::var(name).ok().filter(|value| !value.is_empty()));
        match setting.as_deref().and_then(|setting| setting.split(['_', '-', '.']).next()) {
            Some("ko") => Locale::Ko,
            _ => Locale::En,
        }
    }

    pub fn pick<T>(self, korean: T, english: T) -> T {
        match self {
            Locale::Ko => korean,
            Locale::En => english,
        }
    }
}

/// `format!` with a Korean and an English template.
macro_rules! tr {
    ($locale:expr, $korean:literal, $english:literal $(,)?) => {
        match $locale {
            $crate::locale::Locale::Ko => format!($korean),
            $crate::locale::Locale::En => format!($english),
        }
    };
}
pub(crate) use tr;
