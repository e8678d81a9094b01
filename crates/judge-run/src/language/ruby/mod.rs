//! Ruby.

mod debug;
mod program;
mod reserved;
mod toolchain;

use std::convert::identity;

use judge_model::problem::Signature;

use super::{Language, Launch, Wire, args, placeholder};
use crate::builder::{BuildError, Builder, Step};
use crate::{Profile, SAMPLING_TIME};

pub static RUBY: Language = Language {
    name: "ruby",
    title: "Ruby",
    extensions: &["rb", "ruby"],
    line_comment: "#",
    comments_and_literals: r#"#.*|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?"#,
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

const DRIVER: [(&str, &str); 5] = [
    ("driver.rb", include_str!("driver.rb")),
    ("facts.rb", include_str!("facts.rb")),
    ("result.rb", include_str!("result.rb")),
    ("fault.rb", include_str!("fault.rb")),
    ("line_times.rb", include_str!("line_times.rb")),
];

/// Room for recursion a million calls deep. A call from a block also takes the machine's stack.
const STACKS: [(&str, u32); 2] =
    [("RUBY_THREAD_VM_STACK_SIZE", 128 << 20), ("RUBY_THREAD_MACHINE_STACK_SIZE", 256 << 20)];

fn starter(signature: &Signature) -> String {
    let value = placeholder(signature.returns, ["[]", "''", "true", "0", "0"]);
    format!(
        "def solution({})\n    answer = {value}\n    return answer\nend\n",
        signature.list(|param| reserved::local_name(&param.name))
    )
}

fn build(builder: &mut Builder<'_>) -> Result<Launch, BuildError> {
    let (source, file) = (builder.source, RUBY.submission_file());
    let driver = DRIVER.iter().fold(Step::default(), |step, (name, text)| step.file(name, *text));
    let folder = builder.step(&driver.file(&file, as_utf8(&source.text)))?;
    let mut args = args!["-W0", "-Eutf-8"];
    // Gems take most of the start-up, and only a `require` can need them.
    args.extend((!source.has(r"\b(?:require|gem|Gem)\b")).then(|| "--disable-gems".into()));
    args.extend(args![folder.join("driver.rb"), folder.join(file)]);
    let is_sampled = builder.profile == Profile::Sampled;
    args.extend(is_sampled.then(|| SAMPLING_TIME.as_millis().to_string().into()));

    let launch = Launch::new(builder.toolchain.program.clone(), args, Wire::Json);
    let mut launch = if builder.profile == Profile::Timed { launch.timed() } else { launch };
    launch.env.extend(STACKS.map(|(name, bytes)| (name.to_owned(), bytes.to_string().into())));
    Ok(launch)
}

/// The text is UTF-8 by now, whatever its first lines say.
fn as_utf8(text: &str) -> String {
    let coding = super::pattern(r"\A((?:.*\n)??[ \t]*#.*?coding[ \t]*[:=][ \t]*)[-\w.]+");
    coding.replace(text, "${1}utf-8").into_owned()
}
