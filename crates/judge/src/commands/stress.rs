//! `judge stress`.

use std::io;

use anyhow::Result;

use super::{Ending, console, problem_of};
use crate::cli::{Options, StressArgs};
use crate::judging::{Judge, Scope, Settings};
use crate::language::Source;
use crate::locale::tr;
use crate::program::Runner;
use crate::report::{self, Format, json};
use crate::stress::{self, Event};

pub fn run(
    StressArgs { file, against, ranges, seed, runs }: StressArgs,
    options: &Options,
) -> Result<Ending> {
    let source = Source::read(&file, options.language)?;
    let rival = against.as_deref().map(|file| Source::read(file, None)).transpose()?;
    let problem = problem_of(
        [(&*file, &source)].into_iter().chain(against.as_deref().zip(rival.as_ref())),
        options,
    )?;

    let (locale, jobs) = (options.locale(), options.jobs_or_cores());
    let judge = Judge {
        runner: &Runner::new(jobs),
        settings: Settings { jobs, ..options.settings() },
        scope: Scope::All,
    };
    let seed = seed.unwrap_or_else(|| fastrand::u64(..1_000_000));
    let search_options = stress::Options { against: rival, ranges, seed, runs: runs as usize };
    let bar = console::progress_bar(search_options.runs);
    let search =
        stress::search(&judge, &problem, &source, search_options, &mut |event| match event {
            Event::Assumed(bound) => console::note(&tr!(
                locale,
                "문제에 범위가 없어 케이스를 보고 정했습니다: {bound}",
                "the problem leaves a bound open; from its cases, assuming {bound}",
            )),
            Event::Tried { done, total } => bar.update(|state| {
                state.set_len(total as u64);
                state.set_pos(done as u64);
            }),
            Event::FellShort => console::note(locale.pick(
                "나머지 입력은 --range나 문제의 조건에 맞지 않아 건너뛰었습니다",
                "the other inputs were left out, as they broke --range or the problem's rules",
            )),
            Event::Shrinking => {
                bar.set_message(locale.pick("반례를 줄이는 중", "shrinking a failure"))
            }
        })?;
    drop(bar);

    match options.format {
        Format::Json => json::write_search(io::stdout(), &problem, &search, locale)?,
        _ => report::stress::write_text(
            &mut anstream::stdout(),
            &problem,
            &search,
            source.reads_input(),
            locale,
        )?,
    }
    Ok(Ending::passed_if(search.counterexample.is_none() && search.refusal.is_none()))
}
