//! The comparisons, each printed as a Markdown table.

use std::hint::black_box;
use std::num::NonZeroUsize;

use anyhow::{Result, ensure};
use solver::{Count, Puzzle, Shard, Strategy};

use crate::measure::{Contestant, Times, duration, figure, race};
use crate::peer;

/// Whole programs, ours included, so that start-up counts for all.
pub(crate) fn by_size(
    sizes: &[u32],
    strategy: Strategy,
    peers: &[String],
    rounds: u32,
) -> Result<()> {
    let ours = format!("\"$NQUEENS\" count {{n}} --threads 1 --strategy {strategy}");
    let mut columns = vec!["n".to_owned(), format!("`{strategy}`")];
    columns.extend(peers.iter().map(|peer| format!("`{}`", peer.replace('|', "\\|"))));
    header("One thread, by size", &columns);
    for &n in sizes {
        let expected = solver::count(n)?;
        let program = |command| Box::new(move || peer::run(command, n, expected)) as Contestant;
        let programs: Vec<_> =
            [&ours].into_iter().chain(peers).map(String::as_str).map(program).collect();
        let times = race(&programs, rounds)?;
        let mut cells = vec![n.to_string(), duration(times[0].best())];
        cells.extend(
            times[1..].iter().map(|peer| {
                format!("{}, {}×", duration(peer.best()), figure(peer.over(&times[0])))
            }),
        );
        row(&cells);
    }
    Ok(())
}

pub(crate) fn strategies(rounds: u32) -> Result<()> {
    let expected = solver::solution(12);
    let solution: Contestant = Box::new(|| {
        ensure!(solver::solution(black_box(12)) == expected, "the answer changed");
        Ok(())
    });
    let mut entries = vec![("`solution(12)`".to_owned(), solution)];
    for &strategy in &Strategy::ALL[1..] {
        entries.push((format!("`{strategy}`"), counting(12, strategy, 1)?));
    }
    compare("Strategies at n = 12, on one thread", entries, rounds)
}

pub(crate) fn portable(rounds: u32) -> Result<()> {
    let entry = |strategy| Ok((format!("`{strategy}`"), counting(15, strategy, 1)?));
    let entries: Result<_> =
        [Strategy::Portable, Strategy::Bitmask].into_iter().map(entry).collect();
    compare("Without AVX2 at n = 15, on one thread", entries?, rounds)
}

pub(crate) fn threads(rounds: u32) -> Result<()> {
    let entry = |name: &str, threads| {
        counting(18, Strategy::Halves, threads).map(|count| (name.to_owned(), count))
    };
    compare("Threads at n = 18", vec![entry("two threads", 2)?, entry("one thread", 1)?], rounds)
}

pub(crate) fn shards(rounds: u32) -> Result<()> {
    let whole = Count::new(Puzzle::new(18)?).threads(NonZeroUsize::MIN);
    let contestant = |shard| {
        let count = whole.clone().shard(shard);
        Box::new(move || Ok(count.run().map(drop)?)) as Contestant
    };
    let shards: Vec<_> =
        (1..=16).filter_map(|number| Shard::new(number, 16)).map(contestant).collect();
    let mut best: Vec<_> = race(&shards, rounds)?.iter().map(Times::best).collect();
    best.sort_by(f64::total_cmp);
    let (quickest, slowest) = (best[0], best[best.len() - 1]);
    header("Sixteen shards of n = 18", &["Quickest", "Slowest", "Ratio"].map(String::from));
    row(&[duration(quickest), duration(slowest), format!("{}×", figure(slowest / quickest))]);
    Ok(())
}

fn counting(n: u32, strategy: Strategy, threads: usize) -> Result<Contestant<'static>> {
    let count = Count::new(Puzzle::new(n)?).strategy(strategy).threads(threads.try_into()?);
    let expected = solver::count(n)?;
    Ok(Box::new(move || {
        ensure!(count.run()?.total() == Some(expected), "`{strategy}` is wrong at n = {n}");
        Ok(())
    }))
}

/// A table of times, each also as a multiple of the first.
fn compare(title: &str, entries: Vec<(String, Contestant)>, rounds: u32) -> Result<()> {
    let (names, contestants): (Vec<_>, Vec<_>) = entries.into_iter().unzip();
    let all = race(&contestants, rounds)?;
    header(title, &["Counter", "Time", "Ratio"].map(String::from));
    for (name, times) in names.into_iter().zip(&all) {
        row(&[name, duration(times.best()), format!("{}×", figure(times.over(&all[0])))]);
    }
    Ok(())
}

fn header(title: &str, columns: &[String]) {
    println!("\n### {title}\n");
    row(columns);
    println!("|{}", "---|".repeat(columns.len()));
}

fn row(cells: &[String]) {
    println!("| {} |", cells.join(" | "));
}
