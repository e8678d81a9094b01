//! `judge debug`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use judge_engine::rerun::Choice;
use judge_engine::{Engine, read_source};
use judge_model::finding::Caveat;
use judge_model::problem::Signature;
use judge_model::value::{Excerpt, Value};
use judge_model::{Message, message};
use judge_report::escape::inert_line;
use judge_report::shell::Shell;
use judge_report::{Locale, caveats, tr, words};
use judge_run::Source;
use judge_run::language::debugging::{Captions, DebugRequest, NoCopy};

use super::cli::Options;
use super::failure::Result;
use super::{Ending, choice, console, create_new, problem_of};

/// What a whole program reads.
const INPUT_FILE: &str = "input.txt";

#[derive(Args)]
pub struct DebugArgs {
    /// The solution
    file: PathBuf,
    /// Call it with these arguments, written as the site prints them [default: the first sample]
    #[arg(long, value_name = "ARGS", allow_hyphen_values = true)]
    input: Option<String>,
    /// Call it with the Nth of submit's cases, counting from 1 through both groups
    #[arg(long, value_name = "N", conflicts_with = "input")]
    case: Option<usize>,
    /// The folder for the copy
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
}

pub fn run(engine: &Engine, args: &DebugArgs, options: &Options) -> Result<Ending> {
    let locale = options.locale();
    let source = read_source(&args.file, options.language)?;
    let problem = problem_of([(&*args.file, &source)], options)?;
    source.language.check_task(&problem.signature, &source.name)?;
    let own = args.input.as_ref().map(|text| choice::input(text, &problem)).transpose()?;
    let chosen = match (&own, args.case) {
        (Some(own), _) => Choice::Own(own),
        (_, Some(number)) => Choice::Case(choice::case(number, &problem)?),
        _ => Choice::Case(problem.samples()[0]),
    };
    let probe = engine.probe(&problem, chosen)?;

    // A compiler would take a path that starts with a dash for an option.
    let is_like_an_option = args.output.to_string_lossy().starts_with('-');
    let folder = &Path::new(if is_like_an_option { "." } else { "" }).join(&args.output);
    let (signature, expected) = (&problem.signature, probe.expected.as_deref());
    let captions = captions(expected, locale);
    let request = DebugRequest {
        source: &source,
        signature,
        input: &probe.input,
        expected,
        folder,
        captions,
    };
    let copy = request.copy().map_err(|cause| no_copy(&cause, &source, signature))?;
    let file = folder.join(&copy.name);
    let input_file = folder.join(INPUT_FILE);
    create_new(&file, &copy.text)?;
    if let Some(stdin) = &signature.stdin {
        create_new(&input_file, &stdin.text(&probe.input))?;
    }
    for (name, text) in &copy.headers {
        // One that is there already serves as well.
        if !folder.join(name).exists() {
            create_new(&folder.join(name), text)?;
        }
    }

    if let Some(caveat) = probe.caveat.filter(Caveat::excuses) {
        console::warning(&caveats::describe(&caveat, locale), locale);
    }
    let file = inert_line(&file.to_string_lossy());
    if signature.query.is_some() {
        let next = tr!(
            locale,
            "{file} 파일을 만들었습니다. MySQL 클라이언트에서 실행하면 judge_debug 데이터베이스에 테이블을 만들고 쿼리를 실행합니다",
            "wrote {file}; in a MySQL client, it makes the tables in a new database judge_debug and asks the query"
        );
        console::note(&next, locale);
        return Ok(Ending::Passed);
    }
    let next = match signature.is_program() {
        true => tr!(
            locale,
            "{file} 파일과 {INPUT_FILE} 파일을 만들었습니다. IDE에서 실행해 입력을 붙여 넣거나 다음 명령으로 실행하세요",
            "wrote {file} and {INPUT_FILE}; run it in an IDE and paste the input, or use this command"
        ),
        false => tr!(
            locale,
            "{file} 파일을 만들었습니다. IDE에서 열거나 다음 명령으로 실행하세요",
            "wrote {file}; open it in an IDE, or run it with this command"
        ),
    };
    console::note(&next, locale);
    let stdin = signature.is_program().then(|| input_file.to_string_lossy());
    writeln!(io::stdout(), "{}", Shell::USUAL.script(&copy.commands, stdin.as_deref()))?;
    Ok(Ending::Passed)
}

fn captions(expected: Option<&Value>, locale: Locale) -> Captions {
    let expected = match expected {
        Some(value) => inert_line(&value.preview(Excerpt::SIZE)),
        None => tr!(locale, "알 수 없음", "unknown"),
    };
    Captions {
        // ASCII, which compiles whatever encoding a toolchain assumes.
        heading: "Added by `judge debug`.".to_owned(),
        result: tr!(locale, "결괏값: ", "Result: "),
        expected: tr!(locale, "기댓값: {expected}", "Expected: {expected}"),
    }
}

fn no_copy(cause: &NoCopy, source: &Source, signature: &Signature) -> Message {
    let cause = match cause {
        NoCopy::Misdeclared => {
            let refusal = source.language.misdeclared(signature);
            let [korean, english] = [Locale::Ko, Locale::En].map(|it| words::refusal(&refusal, it));
            Message { korean, english }
        }
        NoCopy::Jagged(name) => message!(
            "`{name}`의 행마다 길이가 달라 C로는 넘길 수 없습니다. 다른 입력이나 언어를 쓰세요",
            "C cannot take `{name}`, whose rows differ in length; use another input or language"
        ),
        NoCopy::JaggedMatrix(name) => message!(
            "`{name}`의 행마다 길이가 다릅니다. `int[,]` 대신 `int[][]`처럼 배열의 배열로 선언하세요",
            "the rows of `{name}` differ in length; declare an array of arrays, as in `int[][]` for `int[,]`"
        ),
    };
    cause.at(&source.name)
}
