//! `judge check`.

use std::convert::Infallible;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;

use judge_bank::Locator;
use judge_engine::check::{Fault, FaultKind, Request};
use judge_engine::{Engine, Error, parallel, repository};
use judge_report::checks::{self, Checked};
use judge_report::{errors, faults, json, junit};
use judge_run::Cancel;

use super::cli::{Format, Options};
use super::failure::{Result, fail};
use super::{Ending, console};

pub fn run(
    engine: &Engine,
    names: &[PathBuf],
    is_cases_only: bool,
    options: &Options,
) -> Result<Ending> {
    let names = repository::problems([names, options.problem.as_slice()].concat());
    let (locale, locator) = (options.locale(), Locator::default());
    let check = |name: &PathBuf| -> Result<Vec<Fault>, Error> {
        match locator.by_name(name, "".as_ref()) {
            Ok(problem) => {
                let request =
                    Request { problem: &problem, is_cases_only, language: options.language };
                engine.check(&request, &Cancel::new())
            }
            Err(error @ judge_bank::Error::Malformed(_)) => Ok(vec![Fault {
                file: name.clone(),
                line: None,
                kind: FaultKind::Broken(error.into()),
            }]),
            Err(error) => Err(error.into()),
        }
    };

    let (mut checked, bar) = (Vec::new(), console::progress_bar(names.len()));
    let Ok(()) = parallel::for_each_in_order(&names, options.jobs_or_cores(), check, |found| {
        let name = &names[checked.len()];
        console::show_progress(&bar, name);
        let described = found
            .map(|found| found.iter().map(|fault| faults::describe(fault, locale)).collect())
            .map_err(|error| errors::describe(&error, locale));
        checked.push(Checked { name: name.to_string_lossy().into_owned(), faults: described });
        Ok::<_, Infallible>(ControlFlow::Continue(()))
    });
    drop(bar);

    match options.format {
        Format::Text => write!(anstream::stdout(), "{}", checks::text(&checked, locale))?,
        Format::Json => json::write_checks(io::stdout(), &checked)?,
        Format::Junit => junit::write_checks(io::stdout(), &checked)?,
    }
    match checked.iter().find_map(|problem| problem.faults.as_ref().err()) {
        Some(error) => fail!(
            "검사하지 못한 문제가 있습니다: {error}",
            "not every problem could be checked: {error}"
        ),
        None => Ok(Ending::passed_if(checked.iter().all(Checked::is_sound))),
    }
}
