//! The README that BaekjoonHub saves beside a solution.

use std::path::{Path, PathBuf};

use judge_model::problem::{Origin, Problem};

use super::absolute;
use crate::error::{Error, Result};
use crate::import::{self, ImportError, Subject};
use crate::{load, text};

pub const README: &str = "README.md";

pub struct Readme {
    file: PathBuf,
    text: String,
}

impl Readme {
    pub fn of(folder: &Path) -> Option<Result<Readme>> {
        let file = folder.join(README);
        file.is_file().then(|| {
            text::read_file(&file, text::MAX_SOURCE_BYTES).map(|text| Readme { file, text })
        })
    }

    pub fn subject(&self) -> Subject {
        import::subject(&self.text)
    }

    /// The problem that its example table makes, if it has one of a function.
    pub fn examples(self) -> Result<Option<Problem>> {
        let Readme { file, text } = self;
        let absolute = absolute(&file)?;
        let folder_name = absolute.parent().and_then(Path::file_name).unwrap_or_default();
        let folder_name = folder_name.to_string_lossy().into_owned();
        let options =
            import::Options { fallback_title: folder_name.clone(), ..import::Options::default() };
        let imported = match import::import(&text, &options) {
            Ok(imported) => imported,
            Err(ImportError::StandardInput { .. }) => return Ok(None),
            Err(error) if error.is_no_table() => return Ok(None),
            Err(cause) => return Err(Error::Readme { readme: file, cause: cause.into() }),
        };
        let id = import::lesson(&text).map_or(folder_name, |lesson| lesson.to_string());
        load::from_text(&imported.toml, &file, id, Origin::Readme(file.clone())).map(Some)
    }
}
