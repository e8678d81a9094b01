//! The built-in problems, with search, filters, progress and what to solve next.

use judge_bank::builtin::Entry;
use judge_history::next::{self, Pick};
use judge_history::{History, Progress, Standing, now};
use judge_report::search::Search;
use judge_report::{history, topics, tr};
use maud::{Markup, html};
use serde::Deserialize;

use super::{Page, Section, progress};
use crate::past::Past;
use crate::trouble::Result;
use crate::views::{self, Tone};
use crate::visit::Visit;

const ROWS: usize = 50;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Filter {
    words: String,
    level: String,
    topic: String,
    state: String,
    /// From 0.
    page: usize,
}

pub fn page(visit: &Visit, past: &Past) -> Result<Page> {
    let (filter, progress): (Filter, _) = (visit.query()?, past.ask(History::progress));
    let content = html! {
        .columns {
            section {
                (form(visit, &filter))
                #found .card { (found(visit, past, &filter, &progress)) }
            }
            aside {
                @let picks = next::picks(&progress, now());
                @if !picks.is_empty() && past.sitting.is_none() {
                    section.card.padded {
                        h2 { (visit.pick("다음에 풀 문제", "What to solve next")) }
                        @for pick in &picks { (suggestion(visit, pick)) }
                    }
                }
                (progress::by_level(visit, &progress))
            }
        }
    };
    Ok(Page::of(Section::Bank, visit, content))
}

fn form(visit: &Visit, filter: &Filter) -> Markup {
    let menu = |name: &str, all: &str, chosen: &str, options: Vec<(String, String)>| {
        html! {
            select name=(name) aria-label=(all) {
                option value="" { (all) }
                @for (value, text) in options { option value=(value) selected[value == chosen] { (text) } }
            }
        }
    };
    let levels = (0..=Entry::TOP_LEVEL).map(|level| (level.to_string(), format!("Lv. {level}")));
    let topics = topics::menu(visit.locale).map(|(topic, name)| (topic.into(), name.into()));
    let states = [
        ("unsolved", visit.pick("안 푼 문제", "Unsolved")),
        ("tried", visit.pick("풀다 만 문제", "Tried, not solved")),
        ("solved", visit.pick("푼 문제", "Solved")),
    ];
    let states = states.map(|(value, text)| (value.into(), text.into()));
    let search = visit.pick("제목, 번호, 유형으로 찾기", "Search by title, number or topic");
    html! {
        form #filter .filter action="/" role="search" {
            input type="search" name="words" value=(filter.words) placeholder=(search) aria-label=(search)
                aria-keyshortcuts="/" autocomplete="off";
            (menu("level", visit.pick("모든 레벨", "Any level"), &filter.level, levels.collect()))
            (menu("topic", visit.pick("모든 유형", "Any topic"), &filter.topic, topics.into()))
            (menu("state", visit.pick("모든 상태", "Any state"), &filter.state, states.into()))
            input type="hidden" name="token" value=(visit.app.door.token);
        }
    }
}

fn found(visit: &Visit, past: &Past, filter: &Filter, progress: &Progress) -> Markup {
    let Filter { words, level, topic, state, page } = filter;
    let levels: Vec<u8> = level.parse().into_iter().collect();
    let topics: Vec<&str> = Some(&**topic).into_iter().filter(|it| !it.is_empty()).collect();
    let mut problems = Search { text: words, levels: &levels, topics: &topics }.problems();
    problems.retain(|problem| match &**state {
        "solved" => progress.has_solved(problem),
        "unsolved" => !progress.has_solved(problem),
        "tried" => progress.of(problem).is_some_and(|standing| !standing.is_solved),
        _ => true,
    });
    problems.sort_by_key(|problem| (problem.level, problem.lesson));
    let (count, pages) = (problems.len(), problems.len().div_ceil(ROWS));
    if count == 0 {
        return views::empty(
            visit.pick("조건에 맞는 문제가 없습니다", "No problem matches"),
            visit.pick(
                "검색어를 줄이거나 필터를 풀어 보세요.",
                "Try fewer words, or fewer filters.",
            ),
        );
    }
    let current = (*page).min(pages - 1);
    let url = |page: usize| {
        let page = page.to_string();
        visit.url(
            "/",
            &[
                ("words", words),
                ("level", level),
                ("topic", topic),
                ("state", state),
                ("page", &page),
            ],
        )
    };
    html! {
        table.list {
            thead { tr {
                th.state { (visit.pick("상태", "State")) }
                th {
                    (visit.pick("제목", "Title")) span.aside role="status" {
                        (tr!(visit.locale, "{count}문제", "{count} found"))
                    }
                }
                th { (visit.pick("유형", "Topics")) }
                th { (visit.pick("레벨", "Level")) }
                th.number { (visit.pick("번호", "Lesson")) }
            } }
            tbody {
                @for problem in problems.iter().skip(current * ROWS).take(ROWS) {
                    tr {
                        td.state { (self::state(visit, progress.of(problem))) }
                        td.title { (link(visit, problem)) }
                        td { @if !past.holds_back(problem.id) { (views::topic_links(visit, problem.topics)) } }
                        td { (views::level(problem.level)) }
                        td.number.aside { (problem.lesson) }
                    }
                }
            }
        }
        @if pages > 1 {
            nav.pages aria-label=(visit.pick("쪽", "Pages")) {
                @for page in 0..pages {
                    a href=(url(page)) aria-current=[(page == current).then_some("page")] { (page + 1) }
                }
            }
        }
    }
}

/// Titles are the site's and so Korean. In English the id says what a problem is about.
pub fn link(visit: &Visit, problem: &Entry) -> Markup {
    html! {
        a.whole-row href=(visit.url_of("/problem", problem.id)) lang="ko" { (problem.title) }
        @if visit.pick(false, true) { small.aside { (problem.id.replace('-', " ")) } }
    }
}

pub fn state(visit: &Visit, standing: Option<&Standing>) -> Markup {
    let (tone, name) = match standing {
        None => return html! {},
        Some(Standing { is_solved: true, .. }) => (Tone::Good, visit.pick("푼 문제", "Solved")),
        Some(_) => (Tone::Bad, visit.pick("풀다 만 문제", "Tried, not solved")),
    };
    html! { span.square.(tone.class()) role="img" title=(name) aria-label=(name) { (tone.icon()) } }
}

fn suggestion(visit: &Visit, pick: &Pick) -> Markup {
    html! {
        a.pick href=(visit.url_of("/problem", pick.problem.id)) {
            small { (history::reason_names(pick.reason, visit.locale).1) }
            strong { (pick.problem.title) (views::level(pick.problem.level)) }
            span.aside { (history::reason(pick, visit.locale)) }
        }
    }
}
