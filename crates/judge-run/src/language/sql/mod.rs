//! SQL, on a private MySQL server. Nothing is compiled: the server is asked each time.

mod answer;
mod complaint;
mod debug;
mod oracle;
mod pitfalls;
mod script;
mod server;
mod session;
mod toolchain;

use std::convert::identity;

use judge_model::problem::Signature;

use super::{Language, Launch, Wire};
use crate::builder::{BuildError, Builder};
pub(crate) use session::{Database, Prepared};

pub static SQL: Language = Language {
    name: "sql",
    title: "MySQL",
    // BaekjoonHub has saved SQL under the database's name, and as `undefined`.
    extensions: &["sql", "mysql", "oracle", "undefined"],
    line_comment: "--",
    comments_and_literals: r#"(?m:--(?:[ \t\r].*)?$)|#.*|/\*(?s:.*?)(?:\*/|$)|"(?:\\.|[^"\\])*"?|'(?:\\.|[^'\\])*'?|`[^`]*`?"#,
    tools: toolchain::TOOLS,
    site_check: None,
    starter,
    is_reserved: |_, _| false,
    build,
    read_fatal_error: |_, _| None,
    tidy_trace: identity,
    profiles: &[],
    slow_habit: |_, _| None,
    programs: None,
    debugging: debug::with_its_tables,
};

fn starter(signature: &Signature) -> String {
    format!("SELECT *\nFROM {};\n", signature.params.first().map_or("DUAL", |table| &table.name))
}

fn build(builder: &mut Builder<'_>) -> Result<Launch, BuildError> {
    oracle::refuse_if_misread(builder.source).map_err(BuildError::Failed)?;
    Ok(Launch::new(builder.toolchain.program.clone(), Vec::new(), Wire::Text))
}
