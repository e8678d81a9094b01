//! `--save`, and the cases that it has kept.

use std::path::Path;
use std::sync::Arc;

use judge_bank::SavedCases;
use judge_engine::Engine;
use judge_engine::rerun::{Choice, Probe, Request};
use judge_model::finding::Caveat;
use judge_model::problem::{OwnCase, Problem};
use judge_model::report::CaseReport;
use judge_report::escape::inert_line;
use judge_report::{Locale, tr};
use judge_run::{Cancel, Source};

use super::cli::Options;
use super::console;
use super::failure::Result;

/// A solution's saved cases, read before anything is judged so that a faulty file stops it early.
pub struct Saved<'a> {
    pub store: SavedCases<'a>,
    problem: &'a Problem,
    source: &'a Source,
    cases: Vec<OwnCase>,
}

impl<'a> Saved<'a> {
    pub fn read(file: &Path, source: &'a Source, problem: &'a Problem) -> Result<Self> {
        let store = SavedCases::beside(file, problem);
        Ok(Saved { cases: store.read()?, store, problem, source })
    }

    pub fn run(
        &self,
        engine: &Engine,
        options: &Options,
        cancel: &Cancel,
    ) -> Result<Vec<CaseReport>> {
        let Saved { problem, source, cases, .. } = self;
        if cases.is_empty() {
            return Ok(Vec::new());
        }
        let choices: Vec<_> = cases.iter().map(Choice::Own).collect();
        let request = Request { problem, source, choices: &choices, settings: options.settings() };
        Ok(engine.rerun(&request, cancel, &mut |_| {})?.cases)
    }
}

pub fn keep_input(store: &SavedCases<'_>, probe: Probe, locale: Locale) -> Result<()> {
    if probe.caveat.as_ref().is_some_and(Caveat::excuses) {
        let text = locale.pick(
            "채점할 수 없는 입력은 저장하지 않습니다",
            "an input that cannot be judged is not saved",
        );
        console::warning(text, locale);
        return Ok(());
    }
    let expected = probe.expected.map(Arc::unwrap_or_clone);
    keep(store, OwnCase { input: probe.input, expected }, locale)
}

pub fn keep_failure(
    store: &SavedCases<'_>,
    failure: Option<&CaseReport>,
    locale: Locale,
) -> Result<()> {
    let reason = match failure.map(CaseReport::to_own) {
        Some(Some(case)) => return keep(store, case, locale),
        Some(None) => locale.pick(
            "반례가 너무 커서 저장하지 않았습니다. run --case로 다시 실행할 수 있습니다",
            "the counterexample is too large to save; run --case tries such a case again",
        ),
        None => locale
            .pick("저장할 만한 확실한 반례가 없습니다", "there is no sure counterexample to save"),
    };
    console::note(reason, locale);
    Ok(())
}

fn keep(store: &SavedCases<'_>, case: OwnCase, locale: Locale) -> Result<()> {
    let file = inert_line(&store.file.to_string_lossy());
    let text = match (store.add(&case)?, case.expected) {
        (false, _) => {
            tr!(locale, "{file} 파일에 이미 있는 입력입니다", "{file} has this input already")
        }
        (true, Some(_)) => tr!(
            locale,
            "{file} 파일에 저장했습니다. 이제 run과 submit이 이 입력도 실행합니다",
            "saved in {file}; run and submit now try it too"
        ),
        (true, None) => tr!(
            locale,
            "{file} 파일에 저장했습니다. 답도 채점하려면 그 아래에 `expected = 답`을 적으세요",
            "saved in {file}; to have its answer judged, add `expected = ANSWER` below it"
        ),
    };
    console::note(&text, locale);
    Ok(())
}
