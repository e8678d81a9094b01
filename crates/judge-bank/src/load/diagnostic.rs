//! Points at the place of a fault in a problem file.

use std::ops::Range;
use std::path::{Path, PathBuf};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use judge_model::{Message, Worded, message};

/// How many bytes of a long line are shown on each side of a fault's start.
const CONTEXT_BYTES: usize = 60;

/// A fault in a problem file, and its place.
#[derive(Debug)]
pub struct Malformed {
    pub file: PathBuf,
    pub line: usize,
    pub column: usize,
    pub cause: Message,
    /// The line itself, with the place marked.
    pub picture: String,
}

impl Worded for Malformed {
    fn message(&self) -> Message {
        let Malformed { file, line, column, cause, picture } = self;
        message!("{cause}\n{picture}", "{cause}\n{picture}", cause)
            .at(format!("{}:{line}:{column}", file.display()))
    }
}

pub struct Fault {
    pub span: Range<usize>,
    pub cause: Message,
}

impl Fault {
    pub fn new(span: Range<usize>, cause: Message) -> Fault {
        Fault { span, cause }
    }

    pub fn place(self, text: &str, file: &Path) -> Malformed {
        let start = boundary_before(text, self.span.start);
        let line_start = text[..start].rfind('\n').map_or(0, |newline| newline + 1);
        let line_end = text[start..].find('\n').map_or(text.len(), |newline| start + newline);
        let line = text[..start].matches('\n').count() + 1;
        let column = text[line_start..start].chars().count() + 1;

        let from = boundary_before(text, start.saturating_sub(CONTEXT_BYTES)).max(line_start);
        let to = boundary_before(text, start + CONTEXT_BYTES).min(line_end);
        let end = boundary_before(text, self.span.end).clamp(start, to);
        let snippet = Snippet::source(&text[from..to])
            .line_start(line)
            .annotation(AnnotationKind::Primary.span(start - from..end - from));
        let picture = Renderer::plain().render(&[Group::with_level(Level::ERROR).element(snippet)]);
        Malformed { file: file.to_owned(), line, column, cause: self.cause, picture }
    }
}

fn boundary_before(text: &str, offset: usize) -> usize {
    (0..=offset.min(text.len())).rfind(|&offset| text.is_char_boundary(offset)).unwrap_or(0)
}

impl From<toml::de::Error> for Fault {
    fn from(error: toml::de::Error) -> Fault {
        Fault {
            span: error.span().unwrap_or(0..0),
            cause: super::toml_words::reworded(error.message()),
        }
    }
}
