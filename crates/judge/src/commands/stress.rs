//! `judge stress`.

use std::io;
use std::path::PathBuf;

use clap::Args;
use judge_bank::SavedCases;
use judge_engine::Engine;
use judge_engine::stress::{Event, RangeOption, Request};
use judge_engine::{Settings, read_source};
use judge_report::json;
use judge_report::tr;
use judge_run::Cancel;

use super::cli::{Format, Options, SamplingArgs};
use super::failure::Result;
use super::{Ending, console, exam, problem_of, saved};

#[derive(Args)]
pub struct StressArgs {
    /// The solution
    pub file: PathBuf,
    /// A right solution, in any language [default: the problem's reference]
    #[arg(long, value_name = "FILE")]
    pub against: Option<PathBuf>,
    /// Makes the inputs, in any language: solution(seed, size, shape) returns the list of arguments
    #[arg(long, value_name = "FILE")]
    pub generator: Option<PathBuf>,
    /// Bound a parameter's numbers, or with NAME.len its length; both ends are included
    #[arg(long = "range", value_name = "NAME=LO..HI")]
    pub ranges: Vec<RangeOption>,
    /// Keep the failing input beside the solution, for later runs
    #[arg(long)]
    pub save: bool,
    #[command(flatten)]
    pub sampling: SamplingArgs,
}

pub fn run(
    engine: &Engine,
    StressArgs { file, against, generator, ranges, save, sampling }: StressArgs,
    options: &Options,
) -> Result<Ending> {
    let source = read_source(&file, options.language)?;
    let rival = against.as_deref().map(|file| read_source(file, None)).transpose()?;
    let generator = generator.map(|file| read_source(&file, None)).transpose()?;
    let problem = problem_of(
        [(&*file, &source)].into_iter().chain(against.as_deref().zip(rival.as_ref())),
        options,
    )?;
    exam::refuse_help(&problem)?;

    let request = Request {
        problem: &problem,
        source: &source,
        against: rival.as_ref(),
        generator: generator.as_ref(),
        ranges: &ranges,
        sampling: (&sampling).into(),
        settings: Settings { jobs: options.jobs_or_cores(), ..options.settings() },
    };
    let (locale, cancel) = (options.locale(), Cancel::new());
    console::cancel_on_ctrl_c(&cancel);
    let bar = console::progress_bar(request.sampling.runs);
    let search = engine.stress(&request, &cancel, &mut |event| match event {
        Event::Assumed(bound) => console::note(
            &tr!(
                locale,
                "문제에 범위가 없어 케이스를 보고 정했습니다: {bound}",
                "the problem leaves a bound open; from its cases, assuming {bound}",
            ),
            locale,
        ),
        Event::Tried { done, total } => bar.update(|state| {
            state.set_len(total as u64);
            state.set_pos(done as u64);
        }),
        Event::FellShort => console::note(
            locale.pick(
                "나머지 입력은 --range나 문제의 조건에 맞지 않아 건너뛰었습니다",
                "the other inputs were left out, as they broke --range or the problem's rules",
            ),
            locale,
        ),
        Event::Unanswered => console::note(
            locale.pick(
                "기준 풀이가 답을 내지 못한 입력은 건너뛰었습니다",
                "inputs to which the reference gave no answer were left out",
            ),
            locale,
        ),
        Event::Shrinking => bar.set_message(locale.pick("입력을 줄이는 중", "shrinking an input")),
    });
    drop(bar);
    let search = match search {
        Err(_) if cancel.is_cancelled() => return Ok(Ending::Interrupted),
        search => search?,
    };
    if cancel.is_cancelled() && search.counterexample.is_some() && search.doubt.is_none() {
        console::note(
            locale.pick(
                "중단했습니다. 지금까지 찾은 가장 작은 반례입니다",
                "interrupted; this is the smallest failing input so far",
            ),
            locale,
        );
    }

    match (options.format, search.doubt.filter(|_| search.refusal.is_none())) {
        (Format::Json, doubt) => {
            doubt.inspect(|doubt| {
                console::note(&judge_report::doubt::advice(*doubt, locale), locale)
            });
            json::write_search(io::stdout(), &search, locale)?;
        }
        (_, Some(doubt)) => {
            let reference = rival
                .as_ref()
                .map_or(locale.pick("기준 풀이", "reference"), |rival| &rival.name);
            let names = [source.name.as_str(), reference];
            judge_report::doubt::write_text(
                &mut anstream::stdout(),
                &search,
                doubt,
                names,
                locale,
            )?;
        }
        (_, None) => {
            judge_report::stress::write_text(&mut anstream::stdout(), &search, &problem, locale)?
        }
    }
    if save {
        // An input that may be invalid would blame the solution in every later run.
        let found = search.counterexample.as_ref().filter(|_| search.doubt.is_none());
        saved::keep_failure(&SavedCases::beside(&file, &problem), found, locale)?;
    }
    Ok(Ending::passed_if(search.counterexample.is_none() && search.refusal.is_none()))
}
