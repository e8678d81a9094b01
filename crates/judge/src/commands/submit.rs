//! `judge submit` and `judge run`.

use std::path::Path;

use judge_engine::{Engine, Request, Scope, Settings, read_source};
use judge_history::Channel;
use judge_model::Message;
use judge_model::finding::Finding;
use judge_model::report::{CaseReport, Report};
use judge_report::exam::held_back;
use judge_report::recorder::Recorder;
use judge_run::Cancel;

use super::cli::{Format, Options};
use super::failure::{Result, fail};
use super::reporter::Reporter;
use super::saved::{self, Saved};
use super::{Ending, console, exam, named_problem, problem_of};

/// Without a `file`, judges the `solver` crate. With `save`, keeps the smallest failing input.
pub fn run(
    engine: &Engine,
    file: Option<&Path>,
    scope: Scope,
    save: bool,
    options: &Options,
    cancel: &Cancel,
) -> Result<Ending> {
    if file.is_none() && options.language.is_some() {
        fail!(
            "--lang을 쓰려면 채점할 파일을 지정하세요: judge submit 파일",
            "--lang needs a file to judge: judge submit FILE"
        );
    }
    let source = file.map(|file| read_source(file, options.language)).transpose()?;
    let problem = match file.zip(source.as_ref()) {
        Some(solution) => problem_of([solution], options)?,
        None => named_problem(options.problem.as_deref().unwrap_or(Path::new("12952")))?,
    };

    let solution = file.zip(source.as_ref());
    let saved = solution.map(|(file, source)| Saved::read(file, source, &problem)).transpose()?;
    if save {
        exam::refuse_help(&problem)?;
    }

    let mut recorder = Recorder::start(&problem, Channel::Command);
    let holds_back = source.is_some() && recorder.is_in_exam();
    let mut reporter = Reporter::new(file, scope, options, cancel).holding_back(holds_back);
    let warn = |kept: Result<(), Message>| {
        let locale = options.locale();
        kept.unwrap_or_else(|warning| console::warning(&locale.say(&warning), locale));
    };
    let explains = save || options.explains(scope == Scope::All && options.format == Format::Text);
    let settings = Settings { explains, ..options.settings() };
    let request = Request { problem: &problem, source: source.as_ref(), scope, settings };
    let report = engine.submit(&request, cancel, &mut |event| reporter.on_event(&event));
    let mut report = reporter.end_cases(report)?;
    if let Some(saved) = saved.as_ref().filter(|_| report.refusal.is_none()) {
        report.saved_cases = saved.run(engine, options, cancel)?;
    }
    report.findings.iter().for_each(|finding| reporter.on_finding(finding));
    if let Some(source) = source.as_ref().filter(|_| scope == Scope::All) {
        warn(recorder.record(source, &report));
    }
    if holds_back && scope == Scope::All && report.first_failure().is_some() {
        console::note(&options.locale().say(&held_back()), options.locale());
    }
    // Ctrl-C is how `run --watch` is ended.
    if explains && scope == Scope::All && report.first_failure().is_some() {
        console::cancel_on_ctrl_c(cancel);
    }
    engine.explain(&request, &mut report, cancel, &mut |finding| reporter.on_finding(finding));
    if let Some(source) = &source {
        warn(recorder.add_findings(source, &report));
    }
    if let Some(Saved { store, .. }) = &saved {
        reporter.on_saved_cases(&store.file, &report);
        if save {
            saved::keep_failure(store, smallest_input(&report), options.locale())?;
        }
    }
    reporter.finish(&report, file.unwrap_or(Path::new("solver")))
}

fn smallest_input(report: &Report) -> Option<&CaseReport> {
    report.findings.iter().find_map(|finding| match finding {
        Finding::SmallestInput { case, .. } => Some(&**case),
        _ => None,
    })
}
