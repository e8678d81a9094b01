//! Python 3, with the packages that its interpreter has.

mod debug;
mod program;
mod reserved;
mod samples;
mod toolchain;

use std::convert::identity;

use judge_model::problem::Signature;

use super::{Language, Launch, Wire, args, placeholder};
use crate::builder::{BuildError, Builder, Step};
use crate::{Profile, SAMPLING_TIME};

pub static PYTHON: Language = Language {
    name: "python",
    title: "Python3",
    extensions: &["py", "python3"],
    line_comment: "#",
    comments_and_literals: r#"#.*|"""(?s:.*?)(?:"""|$)|'''(?s:.*?)(?:'''|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?"#,
    tools: toolchain::TOOLS,
    site_check: None,
    starter,
    is_reserved: reserved::is_reserved,
    build,
    read_fatal_error: |_, _| None,
    tidy_trace: identity,
    profiles: &[Profile::Timed, Profile::Sampled],
    slow_habit: |_, _| None,
    programs: Some(program::PROGRAMS),
    debugging: debug::DEBUGGING,
};

/// They lie on the user's import path, so their names keep out of the way.
const DRIVER: [(&str, &str); 4] = [
    ("driver.py", include_str!("driver.py")),
    ("judge_fault.py", include_str!("judge_fault.py")),
    ("judge_habits.py", include_str!("judge_habits.py")),
    ("judge_profile.py", include_str!("judge_profile.py")),
];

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
    let driver = DRIVER.iter().fold(Step::default(), |step, (name, text)| step.file(name, *text));
    let folder = builder.step(&driver.file(&file, lines.join("\n")))?;
    let mut args = args!["-B", "-X", "utf8"];
    // A program's prints are its work, and are buffered as anywhere else.
    args.extend((!builder.signature.is_program()).then(|| "-u".into()));
    args.extend(match builder.profile {
        Profile::Timed => args![folder.join("judge_profile.py"), "timed"],
        Profile::Sampled => {
            args![folder.join("judge_profile.py"), SAMPLING_TIME.as_millis().to_string()]
        }
        _ => args![folder.join("driver.py")],
    });
    args.push(folder.join(file).into());
    let launch = Launch::new(builder.toolchain.program.clone(), args, Wire::Json);
    Ok(match builder.profile {
        Profile::Sampled => {
            Launch { translate_notes: |notes, _| samples::from_stack_dumps(notes), ..launch }
        }
        _ => launch,
    })
}
