use std::collections::HashSet;

use chrono::TimeDelta;
use judge_history::exam::{Paper, TooFew};
use judge_history::next::{Reason, picks};
use judge_history::{Progress, Standing, Time};
use judge_model::problem::TOPICS;
use judge_model::value::strategies::seeded;
use judge_problems::{ALL, Entry};
use proptest::prelude::*;
use proptest::sample::subsequence;

const TODAY: Time = Time::UNIX_EPOCH;

fn standing(is_solved: bool, has_stumbled: bool, days_ago: i64) -> Standing {
    let last_at = TODAY - TimeDelta::days(days_ago);
    Standing { attempts: 1, best_score: 50.0, last_at, is_solved, has_stumbled }
}

fn progress(count: usize, is_chosen: impl Fn(&Entry) -> bool, standing: Standing) -> Progress {
    let chosen = ALL.iter().filter(|problem| is_chosen(problem)).take(count);
    Progress(chosen.map(|problem| (problem.id.to_owned(), standing)).collect())
}

fn any_progress() -> impl Strategy<Value = Progress> {
    let one = (0..ALL.len(), any::<bool>(), any::<bool>(), 0..10_i64).prop_map(
        |(index, solved, stumbled, days)| {
            (ALL[index].id.to_owned(), standing(solved, stumbled || !solved, days))
        },
    );
    prop::collection::vec(one, 0..400).prop_map(|all| Progress(all.into_iter().collect()))
}

#[test]
fn five_solved_lead_to_the_next_level_of_the_same_ladder() {
    for is_sql in [false, true] {
        let pick = |count| {
            let solved = progress(
                count,
                |it| it.level == 2 && it.is_sql() == is_sql,
                standing(true, false, 0),
            );
            let pick = picks(&solved, TODAY).remove(0);
            (pick.problem.level, pick.problem.is_sql(), pick.reason)
        };
        assert_eq!(pick(4), (2, is_sql, Reason::SameLevel { solved: 4 }));
        assert_eq!(pick(5), (3, is_sql, Reason::NextLevel { from: 2, solved: 5 }));
    }
}

#[test]
fn two_stumbles_make_a_topic_weak() {
    let is_it = |problem: &Entry| problem.topics == ["dp"];
    let first = |count| picks(&progress(count, is_it, standing(true, true, 0)), TODAY).remove(0);
    assert!(matches!(first(1).reason, Reason::SameLevel { .. }));
    assert!(matches!(first(2).reason, Reason::WeakTopic { topic: "dp", .. }));
    assert!(first(2).problem.topics.contains(&"dp"));
}

#[test]
fn a_fresh_failure_comes_back_only_when_nothing_else_is_left() {
    let mut all = progress(ALL.len(), |_| true, standing(true, false, 0));
    assert!(picks(&all, TODAY).is_empty());
    all.0.insert("n-queen".to_owned(), standing(false, true, 0));
    assert_eq!(picks(&all, TODAY)[0].problem.id, "n-queen");
}

#[test]
fn an_exam_is_spread_over_its_levels() {
    let levels = |levels: &[u8], count| {
        let paper = Paper { levels: levels.into(), topics: Vec::new(), count, has_sql: false };
        let drawn = paper.draw(&Progress::default(), |_| false, Some(1))?;
        Ok(drawn.iter().map(|problem| problem.level).collect::<Vec<_>>())
    };
    assert_eq!(levels(&[3, 1, 2], 4), Ok(vec![1, 2, 2, 3]));
    assert_eq!(levels(&[1, 1, 4], 3), Ok(vec![1, 1, 4]));
    assert!(matches!(levels(&[5], 20), Err(TooFew::Problems { wanted: 20, .. })));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, ..seeded() })]

    #[test]
    fn picks_are_unsolved_and_distinct(progress in any_progress()) {
        let picks = picks(&progress, TODAY);
        prop_assert!(!picks.is_empty() && picks.iter().all(|it| !progress.has_solved(it.problem)));
        prop_assert_eq!(picks.iter().map(|it| it.problem.id).collect::<HashSet<_>>().len(), picks.len());
    }

    #[test]
    fn an_exam_is_as_it_was_asked_for(
        progress in any_progress(),
        levels in subsequence(vec![0, 1, 2, 3, 4], 2..5),
        topics in subsequence(TOPICS.to_vec(), 0..6),
        count in 1..6_u32,
        has_sql: bool,
    ) {
        let paper = Paper { levels, topics, count, has_sql };
        let Ok(drawn) = paper.draw(&progress, |_| false, Some(1)) else { return Err(TestCaseError::reject("too few")) };
        prop_assert_eq!(drawn.iter().map(|it| it.id).collect::<HashSet<_>>().len(), count as usize);
        prop_assert!(drawn.iter().all(|it| paper.levels.contains(&it.level) && !progress.has_solved(it)));
        let has_topic = |it: &Entry| paper.topics.is_empty() || it.topics.iter().any(|topic| paper.topics.contains(topic));
        prop_assert!(drawn.iter().all(|it| has_topic(it) || has_sql && it.is_sql()));
        if !paper.topics.iter().any(|topic| topic.starts_with("sql-")) {
            prop_assert_eq!(drawn.iter().filter(|it| it.is_sql()).count(), usize::from(has_sql));
        }
    }
}
