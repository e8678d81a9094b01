//! A built solution.

use std::ffi::OsString;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use judge_model::finding::{Refusal, SiteObjection, Warning};
use judge_model::problem::{Signature, Stdin};
use judge_model::value::{Scalar, Value};

use crate::cache::Entry;
use crate::language::{self, Launch, Wire, sql};
use crate::{Language, Toolchain};

/// A solution that is ready to be called any number of times.
pub struct Program {
    /// The user's name for the file.
    pub name: String,
    pub language: &'static Language,
    pub(crate) launch: Launch,
    pub(crate) toolchain: Arc<Toolchain>,
    /// The cache's folders that it runs from.
    pub(crate) entries: Vec<Entry>,
    /// What to say if its driver finds nothing fit to call.
    pub(crate) misdeclared: Refusal,
    /// With one, it reads its input and prints its answer.
    pub(crate) stdin: Option<Stdin>,
    /// With one, the server is asked this source, and nothing is launched.
    pub(crate) query: Option<sql::Prepared>,
    /// Set once it has run out of time with the machine to itself.
    pub(crate) is_known_slow: AtomicBool,
}

impl Program {
    /// Rust that is linked into an `executable`, which reads and writes [`crate::wire`]'s JSON.
    pub fn linked(name: &str, executable: PathBuf, args: Vec<OsString>) -> Program {
        Program {
            name: name.to_owned(),
            language: language::LINKED,
            launch: Launch::new(executable, args, Wire::Json),
            toolchain: Arc::default(),
            entries: Vec::new(),
            misdeclared: Refusal::Misdeclared(String::new()),
            stdin: None,
            query: None,
            is_known_slow: AtomicBool::new(false),
        }
    }

    /// What is to be said before it runs.
    pub fn warnings(&self) -> Vec<Warning> {
        let objections = self.objections().iter().copied().map(Warning::Site);
        objections.chain(self.toolchain.is_mariadb().then_some(Warning::MariaDb)).collect()
    }

    pub fn objections(&self) -> &[SiteObjection] {
        &self.launch.objections
    }

    /// Whether it can return an array only when it is told the length.
    pub fn needs_expected_lengths(&self) -> bool {
        self.launch.wire == Wire::BinaryWithLengths
    }

    /// Whether [`Program::rounds`] can hold for any input of `signature`.
    pub fn may_round(&self, signature: &Signature) -> bool {
        self.launch.wire == Wire::JsonWithDoubles
            && signature.params.iter().any(|param| param.ty.scalar == Scalar::Long)
    }

    /// Whether an integer of `input` would lose digits on its way in.
    pub fn rounds(&self, input: &[Value]) -> bool {
        let is_too_large =
            |value: &Value| matches!(value, Value::Int(int) if int.unsigned_abs() > 1 << 53);
        self.launch.wire == Wire::JsonWithDoubles
            && input.iter().any(|argument| argument.any(&is_too_large))
    }
}

/// Swaps the cache's paths and names in a message for the name of the user's file.
pub fn in_users_terms(
    message: String,
    language: &Language,
    name: &str,
    entries: &[Entry],
) -> String {
    if message.is_empty() {
        return message;
    }
    let file = language.submission_file();
    let message =
        entries.iter().fold(message, |message, entry| without_folder(&message, &entry.path));
    message.replace(&format!(".{MAIN_SEPARATOR}{file}"), &file).replace(&file, name)
}

pub fn without_folder(message: &str, folder: &Path) -> String {
    message.replace(&format!("{}{}", folder.display(), MAIN_SEPARATOR), "")
}

/// What a process wrote, with its lines ended as on the site.
pub fn text_of(written: &[u8]) -> String {
    let text = String::from_utf8_lossy(written);
    if cfg!(windows) { text.replace("\r\n", "\n") } else { text.into_owned() }
}
