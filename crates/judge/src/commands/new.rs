//! `judge new`.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use judge_engine::starter;
use judge_report::escape::inert_line;
use judge_report::tr;
use judge_run::Language;

use super::cli::{Options, ProblemArg};
use super::failure::{Result, fail};
use super::{Ending, console, create_new, named_problem, vscode};

#[derive(Args)]
pub struct NewArgs {
    #[command(flatten)]
    problem: ProblemArg,
    /// Where to write it [default: the problem's id and the language's extension]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Also write VS Code tasks for this folder, so that one key runs the open file
    #[arg(long)]
    vscode: bool,
}

pub fn run(NewArgs { problem, output, vscode }: NewArgs, options: &Options) -> Result<Ending> {
    let problem = named_problem(&problem.name)?;
    let only_choice = || problem.signature.query.as_ref().and(Language::named("sql"));
    let chosen = options.language.or_else(|| Language::of_file(output.as_ref()?));
    let Some(language) = chosen.or_else(only_choice) else {
        fail!(
            "--lang python처럼 --lang으로 언어를 지정하세요",
            "name a language with --lang, such as --lang python"
        );
    };
    language.check_task(&problem.signature, &problem.id)?;
    let file = output.unwrap_or_else(|| language.usual_file(&problem.id).into());
    if Language::of_file(&file).is_some_and(|named| named.name != language.name) {
        let (name, extension) = (language.name, language.extensions[0]);
        fail!(
            "{file}: {name} 파일의 이름으로 맞지 않습니다. 확장자를 바꾸세요(.{extension})",
            "{file} is no name for a {name} file; end it in .{extension}",
            file
        );
    }

    create_new(&file, &starter(&problem, language, &file)?)?;

    let shown = inert_line(&file.to_string_lossy());
    writeln!(io::stdout(), "{shown}")?;
    console::note(
        &tr!(
            options.locale(),
            "다음 단계: judge run {shown} --watch",
            "next: judge run {shown} --watch"
        ),
        options.locale(),
    );
    if vscode {
        vscode::write_tasks(options.locale())?;
    }
    Ok(Ending::Passed)
}
