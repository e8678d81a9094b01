//! The built-in problems. `cargo xtask check`, in CI, checks their cases and solutions.

use std::fs;
use std::path::PathBuf;

use crate::desk::{BANK, Desk, Outcome};
use crate::toolchains::has;

/// Enough to have every kind of signature and of bounds; all of them would take too long.
const SOME: [&str; 10] = [
    "balanced-parentheses",
    "drop-repeats",
    "itinerary",
    "matrix-product",
    "mean",
    "multiples",
    "n-queen",
    "networks",
    "sum-between",
    "unfinished-runner",
];

fn ids() -> Vec<String> {
    let folders = fs::read_dir(BANK).unwrap().map(Result::unwrap);
    let problems = folders.filter(|folder| folder.path().join("problem.toml").exists());
    problems.map(|folder| folder.file_name().into_string().unwrap()).collect()
}

#[test]
fn every_problem_is_listed_and_shown_in_both_languages() {
    let desk = Desk::new();
    let list = desk.judge("list").exits(0).stdout;
    for id in ids() {
        assert!(list.contains(&id), "{id}");
        for (locale, file) in [("ko", "statement.ko.md"), ("en", "statement.md")] {
            let statement = fs::read_to_string(format!("{BANK}/{id}/{file}")).unwrap();
            let shown = desk.judge(&format!("show {id} --locale {locale}")).exits(0);
            let shown = shown.says(statement.lines().next().unwrap());
            shown.says("https://school.programmers.co.kr/learn/courses/30/lessons/");
        }
    }
}

in_every_language!(every_starter_compiles_and_runs);
fn every_starter_compiles_and_runs(language: &str, extension: &str) {
    // Kotlin compiles slowly.
    for id in SOME.into_iter().step_by(if language == "kotlin" { 3 } else { 1 }) {
        let desk = Desk::new();
        desk.judge(&format!("new {id} --lang {language}")).exits(0);
        let report = desk.judge(&format!("run {id}.{extension} --strict --format json")).json();
        assert_eq!(report["problem"], id);
        assert!(report["cases"][0]["time_ms"].is_f64(), "{report:#}");
    }
}

#[test]
fn stress_finds_a_small_input_for_every_wrong_answer() {
    needs!("python", "c");
    let mistakes: Vec<PathBuf> = (SOME.iter())
        .flat_map(|id| fs::read_dir(format!("{BANK}/{id}/solutions/wrong_answer")).unwrap())
        .map(|file| file.unwrap().path())
        .collect();
    assert!(mistakes.len() >= SOME.len());
    for file in mistakes {
        let language = match file.extension().unwrap().to_str().unwrap() {
            "py" => "python",
            "js" => "javascript",
            other => other,
        };
        if has(language) {
            let mut stress = Desk::new().command("stress --seed 1 --format json");
            let outcome = Outcome::of(stress.arg(&file).current_dir(BANK)).exits(1);
            let input = outcome.json()["counterexample"]["input"].to_string();
            assert!(input.len() <= 80, "{}: {input}", file.display());
        }
    }
}

#[test]
fn a_jdk_alone_judges_java() {
    needs!("java");
    let desk = Desk::new();
    fs::create_dir(desk.path("bin")).unwrap();
    for program in ["java", "javac"] {
        std::os::unix::fs::symlink(which::which(program).unwrap(), desk.path("bin").join(program))
            .unwrap();
    }
    let mut submit = desk.command("submit -p itinerary");
    submit.arg(format!("{BANK}/itinerary/solutions/passed/every_route.java"));
    Outcome::of(submit.env("PATH", desk.path("bin")).env("XDG_CACHE_HOME", desk.path("cache")))
        .exits(0);
}
