//! `judge doctor`.

use std::io::{self, Write};
use std::thread;

use anyhow::Result;
use judge_engine::Engine;
use judge_run::{Language, Runner, language};
use serde::Serialize;

use super::Ending;
use super::cli::Options;
use crate::report::table::{Cell, Table};
use crate::report::{DOUBTFUL, Format, GOOD, json};

#[derive(Serialize)]
struct Check {
    name: &'static str,
    ok: bool,
    detail: String,
}

/// Fails only if no language works, or the one that `--lang` names does not: few people have all.
pub fn run(engine: &Engine, options: &Options) -> Result<Ending> {
    let runner = engine.runner();
    let languages = options.language.as_ref().map_or(language::ALL, std::slice::from_ref);
    let languages: Vec<Check> = thread::scope(|scope| {
        let checks: Vec<_> = languages
            .iter()
            .map(|language| scope.spawn(|| check_toolchain(runner, language)))
            .collect();
        checks.into_iter().flat_map(|check| check.join()).collect()
    });
    let guards = runner.guards()?;
    let guards = [
        ("limits", true, "time, memory and output"),
        ("files", guards.files, "no files outside the scratch folder and the toolchain (Landlock)"),
        (
            "system calls",
            guards.system_calls,
            "no network, new processes or signals to others (seccomp)",
        ),
    ]
    .map(|(name, ok, detail)| Check { name, ok, detail: detail.to_owned() });
    let cache = runner.cache()?.folder().to_string_lossy();

    if options.format == Format::Json {
        let report = serde_json::json!({ "format": json::FORMAT, "languages": languages, "guards": guards, "cache": cache });
        json::write(io::stdout(), &report)?;
    } else {
        let locale = options.locale();
        let toolchains = table(
            locale.pick(["언어", "상태", "도구"], ["Language", "State", "Toolchain"]),
            locale.pick(["있음", "없음"], ["found", "missing"]),
            &languages,
        );
        let guards = table(
            locale.pick(["보호", "상태", "내용"], ["Guard", "State", "Meaning"]),
            locale.pick(["켜짐", "꺼짐"], ["on", "off"]),
            &guards,
        );
        writeln!(
            anstream::stdout(),
            "{toolchains}\n{guards}\n{}: {}",
            locale.pick("캐시", "Cache"),
            crate::report::escape::inert_line(&cache)
        )?;
    }
    Ok(if languages.iter().any(|check| check.ok) { Ending::Passed } else { Ending::CouldNotJudge })
}

fn check_toolchain(runner: &Runner, language: &'static Language) -> Check {
    let found = runner
        .toolchain(language)
        .map(|toolchain| format!("{} ({})", toolchain.version, toolchain.program.display()));
    Check {
        name: language.name,
        ok: found.is_ok(),
        detail: found.unwrap_or_else(|error| error.to_string()),
    }
}

fn table(headings: [&str; 3], [yes, no]: [&str; 2], checks: &[Check]) -> Table {
    let mut table = Table::new(&headings);
    for Check { name, ok, detail } in checks {
        let state = if *ok { Cell::styled(yes, GOOD) } else { Cell::styled(no, DOUBTFUL) };
        table.push([Cell::new(name), state, Cell::new(detail)]);
    }
    table
}
