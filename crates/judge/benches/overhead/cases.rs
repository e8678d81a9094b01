//! What the judge adds to many cases, to a large case, and to a save.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use anyhow::{Context, Result};

use crate::bench::{Bench, heading, race, succeed};

pub const PYTHON_ECHO: &str = "def solution(n): return n";

/// `oj test` takes part if it is on the PATH.
pub fn many(bench: &Bench) -> Result<()> {
    if !bench.has("c") {
        return Ok(());
    }
    bench.write("echo.c", "int solution(int n) { return n; }")?;
    bench.write("spawns.c", include_str!("spawns.c"))?;
    bench.write("one.c", "int puts(const char *); int main(void) { puts(\"1\"); }")?;
    for program in ["spawns", "one"] {
        succeed(bench.command("cc", &format!("-O2 {program}.c -o {program}")))?;
    }
    for count in [200, 2000] {
        bench.write_problem(&format!("{count}.toml"), "int", "1", count)?;
    }
    for file in (0..200).flat_map(|case| ["in", "out"].map(|end| format!("test/{case}.{end}"))) {
        bench.write(&file, "1\n")?;
    }

    let spawns = || {
        let mut command = bench.command(bench.folder().join("spawns"), "");
        // As a case's is. Cargo's LD_LIBRARY_PATH would slow every spawn, and flatter the judge.
        command.env_clear();
        succeed(command)
    };
    let contestants: [&dyn Fn() -> Result<()>; 4] = [
        &spawns,
        &|| succeed(bench.judge("submit echo.c -p 200.toml")),
        &|| succeed(bench.judge("submit echo.c -p 2000.toml")),
        &|| succeed(bench.command("oj", "test -c ./one")),
    ];
    let times = race(&contestants[..if which::which("oj").is_ok() { 4 } else { 3 }])?;
    let names =
        ["200 bare spawns", "`judge`, 200 cases", "`judge`, 2,000 cases", "`oj test`, 200 cases"];
    heading("Trivial C cases", &["Work", "Time", "Ratio"]);
    for (name, time) in names.iter().zip(&times) {
        println!("| {name} | {:.0} ms | {:.2}× |", time.median(), time.ratio_to(&times[0]));
    }
    println!("\nTen times the cases take {:.1} times as long.", times[2].ratio_to(&times[1]));
    let bytes = bench.first_case("echo.c -p 200.toml")?["memory_bytes"].as_f64();
    println!("A case reports {:.1} MB.", bytes.context("no memory reported")? / f64::from(1 << 20));
    Ok(())
}

pub fn large(bench: &Bench) -> Result<()> {
    let million = format!("{:?}", (0..1_000_000).collect::<Vec<_>>());
    bench.write_problem("one.toml", "int[]", "[1]", 1)?;
    bench.write_problem("million.toml", "int[]", &million, 1)?;
    let mut echoes = vec![
        ("python", "echo.py", PYTHON_ECHO),
        ("java", "echo.java", "class Solution { int[] solution(int[] n) { return n; } }"),
        ("cpp", "echo.cpp", "#include <vector>\nauto solution(std::vector<int> n) { return n; }"),
    ];
    echoes.retain(|(language, ..)| bench.has(language));

    heading("A million integers in and out", &["Language", "One integer", "Added", "`time_ms`"]);
    for (language, file, source) in echoes {
        bench.write(file, source)?;
        let submit = |problem| succeed(bench.judge(&format!("submit {file} -p {problem}")));
        let times = race(&[&|| submit("one.toml"), &|| submit("million.toml")])?;
        let call = bench.first_case(&format!("{file} -p million.toml"))?["time_ms"].as_f64();
        let call = call.context("no time reported")?;
        let (one, million) = (times[0].median(), times[1].median());
        println!("| {language} | {one:.0} ms | {:.0} ms | {call:.2} |", million - one);
    }
    Ok(())
}

pub fn watched(bench: &Bench) -> Result<()> {
    if !bench.has("python") {
        return Ok(());
    }
    let save = || bench.write("watched.py", &format!("{PYTHON_ECHO} # {}", fastrand::u64(..)));
    save()?;
    bench.write_problem("three.toml", "int", "1", 3)?;
    let mut watch = bench.judge("run watched.py -p three.toml --watch");
    let mut judge = watch.stdout(Stdio::piped()).spawn()?;
    let lines = BufReader::new(judge.stdout.take().context("no pipe")?).lines();
    let lines = std::cell::RefCell::new(lines);
    let await_verdict = || {
        let is_last = |line: &String| line.ends_with("of 3 passed");
        lines
            .borrow_mut()
            .by_ref()
            .map_while(Result::ok)
            .find(is_last)
            .map(drop)
            .context("no verdict")
    };
    let times = await_verdict().and_then(|()| race(&[&|| save().and_then(|()| await_verdict())]));
    judge.kill()?;
    judge.wait()?;
    println!(
        "\nUnder `--watch`, a save gets its verdict on three Python cases in {:.0} ms.",
        times?[0].median()
    );
    Ok(())
}
