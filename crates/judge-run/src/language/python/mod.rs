//! Python 3, with the packages that its interpreter has.

mod debug;
mod reserved;
mod toolchain;

use std::convert::identity;

use judge_model::problem::Signature;

use super::{Language, Launch, Wire, args, placeholder};
use crate::builder::{BuildError, Builder, Step};

pub static PYTHON: Language = Language {
    name: "python",
    extensions: &["py", "python3"],
    line_comment: "#",
    comments_and_literals: r#"#.*|"""(?s:.*?)(?:"""|$)|'''(?s:.*?)(?:'''|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?"#,
    tools: toolchain::TOOLS,
    starter,
    is_reserved: reserved::is_reserved,
    build,
    read_fatal_error: |_, _| None,
    tidy_trace: identity,
    profiles: &[],
    slow_habit: |_, _| None,
    debugging: debug::DEBUGGING,
};

const DRIVER: &str = include_str!("driver.py");

fn starter(signature: &Signature) -> String {
    let value = placeholder(signature.returns, ["[]", "''", "True", "0", "0"]);
    format!(
        "def solution({}):\n    answer = {value}\n    return answer\n",
        signature.list(|param| param.name.clone())
    )
}

fn build(builder: &mut Builder<'_>) -> Result<Launch, BuildError> {
    let file = PYTHON.submission_file();
    // The file is UTF-8 by now, whatever its first lines say; tracebacks would believe them.
    let mut lines: Vec<String> = builder.source.text.splitn(3, '\n').map(str::to_owned).collect();
    for line in lines.iter_mut().take(2).filter(|line| line.trim_start().starts_with('#')) {
        *line = line.replace("coding", "");
    }
    let folder =
        builder.step(&Step::default().file("driver.py", DRIVER).file(&file, lines.join("\n")))?;
    let args = args!["-B", "-u", "-X", "utf8", folder.join("driver.py"), folder.join(file)];
    Ok(Launch::new(builder.toolchain.program.clone(), args, Wire::Json))
}
