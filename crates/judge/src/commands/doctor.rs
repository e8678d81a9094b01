//! `judge doctor`.

use std::io::{self, Write};
use std::thread;

use judge_engine::Engine;
use judge_report::escape::inert_line;
use judge_report::table::{Cell, Table};
use judge_report::{DOUBTFUL, GOOD, Locale, json};
use judge_run::{Error, Language, Runner, language};
use serde::Serialize;

use super::Ending;
use super::cli::{Format, Options};
use super::failure::Result;

#[derive(Serialize)]
struct Check {
    name: &'static str,
    ok: bool,
    #[serde(skip)]
    state: State,
    detail: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Good,
    Absent,
    Broken,
}

impl Check {
    fn new(name: &'static str, state: State, detail: String) -> Check {
        Check { name, ok: state == State::Good, state, detail }
    }
}

/// Fails only if no language works, or the one that `--lang` names does not: few people have all.
pub fn run(engine: &Engine, options: &Options) -> Result<Ending> {
    let (runner, locale) = (engine.runner(), options.locale());
    let languages = options.language.as_ref().map_or(language::ALL, std::slice::from_ref);
    let languages: Vec<Check> = thread::scope(|scope| {
        let checks: Vec<_> = languages
            .iter()
            .map(|language| scope.spawn(|| check_toolchain(runner, language, locale)))
            .collect();
        checks.into_iter().flat_map(|check| check.join()).collect()
    });
    let guards = runner.guards()?;
    let guards = [
        (
            "limits",
            true,
            locale.pick(
                "시간, 메모리, 출력량 제한. 남는 프로세스 없음",
                "time, memory and output; no process is left",
            ),
        ),
        (
            "files",
            guards.files,
            locale.pick(
                "작업 폴더와 도구 밖의 파일 접근 차단 (Linux, Landlock)",
                "no files outside the scratch folder and the toolchain (Linux, Landlock)",
            ),
        ),
        (
            "system calls",
            guards.system_calls,
            locale.pick(
                "네트워크, 새 프로세스, 다른 프로세스로 보내는 시그널 차단 (Linux, seccomp)",
                "no network, new processes or signals to others (Linux, seccomp)",
            ),
        ),
    ]
    .map(|(name, ok, detail)| {
        Check::new(name, if ok { State::Good } else { State::Absent }, detail.to_owned())
    });
    let cache = runner.cache()?;
    let (cache, cache_trouble) = (cache.folder().to_string_lossy(), cache.trouble());

    if options.format == Format::Json {
        let report = serde_json::json!({ "format": json::FORMAT, "languages": languages, "guards": guards, "cache": cache });
        json::write(io::stdout(), &report)?;
    } else {
        let toolchains = table(
            locale.pick(["언어", "상태", "도구"], ["Language", "State", "Toolchain"]),
            &locale.pick(["정상", "없음", "고장"], ["works", "missing", "broken"]),
            &languages,
        );
        let guards = table(
            locale.pick(["보호", "상태", "내용"], ["Guard", "State", "Meaning"]),
            &locale.pick(["켜짐", "꺼짐"], ["on", "off"]),
            &guards,
        );
        writeln!(
            anstream::stdout(),
            "{toolchains}\n{guards}\n{}: {}",
            locale.pick("캐시", "Cache"),
            inert_line(&cache)
        )?;
    }
    if let Some(trouble) = cache_trouble {
        let warning = locale.pick(
            "경고: 캐시가 임시 폴더에 있어 실행할 때마다 새로 빌드합니다",
            "warning: the cache is temporary, so every run builds anew",
        );
        writeln!(io::stderr(), "{warning}: {}", inert_line(&locale.say(trouble)))?;
    }
    Ok(if languages.iter().any(|check| check.ok) { Ending::Passed } else { Ending::CouldNotJudge })
}

fn check_toolchain(runner: &Runner, language: &'static Language, locale: Locale) -> Check {
    let working = runner.test_toolchain(language).and_then(|()| runner.toolchain(language));
    match working {
        Ok(toolchain) => {
            Check::new(language.name, State::Good, format!("{} ({toolchain})", toolchain.version))
        }
        Err(error) => {
            let is_missing = matches!(&error, Error::Toolchain { cause, .. } if cause.is_missing());
            let state = if is_missing { State::Absent } else { State::Broken };
            Check::new(language.name, state, locale.say(&error))
        }
    }
}

/// `states` are the words for each [`State`]. A detail gets a row for each of its lines.
fn table(headings: [&str; 3], states: &[&str], checks: &[Check]) -> Table {
    let mut table = Table::new(&headings);
    for Check { name, ok, state, detail } in checks {
        let state = Cell::styled(states[*state as usize], if *ok { GOOD } else { DOUBTFUL });
        let mut lines = detail.lines().map(Cell::new);
        table.push([Cell::new(name), state].into_iter().chain(lines.next()));
        lines.for_each(|line| table.push([Cell::new(""), Cell::new(""), line]));
    }
    table
}
