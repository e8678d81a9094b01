//! Topics in words.

use judge_model::problem::{TOPICS, is_sql_topic};

use super::Locale;

/// In English a topic is called by its id.
pub fn name(topic: &'static str, locale: Locale) -> &'static str {
    let korean = match topic {
        "array" => "배열",
        "backtracking" => "백트래킹",
        "binary-search" => "이분탐색",
        "bits" => "비트",
        "brute-force" => "완전탐색",
        "dp" => "동적계획법",
        "geometry" => "기하",
        "graph" => "그래프",
        "greedy" => "탐욕법",
        "grid" => "격자",
        "hash" => "해시",
        "heap" => "힙",
        "math" => "수학",
        "parsing" => "파싱",
        "prefix-sum" => "누적합",
        "queue" => "큐",
        "shortest-path" => "최단경로",
        "simulation" => "시뮬레이션",
        "sorting" => "정렬",
        "sql-date" => "SQL-날짜",
        "sql-group" => "SQL-집계",
        "sql-join" => "SQL-조인",
        "sql-null" => "SQL-NULL처리",
        "sql-select" => "SQL-조회",
        "sql-string" => "SQL-문자열",
        "sql-subquery" => "SQL-서브쿼리",
        "stack" => "스택",
        "string" => "문자열",
        "tree" => "트리",
        "two-pointers" => "투포인터",
        "union-find" => "유니온파인드",
        other => other,
    };
    locale.pick(korean, topic)
}

/// Each with its name, as a menu has them: by that name, and SQL's last.
pub fn menu(locale: Locale) -> [(&'static str, &'static str); TOPICS.len()] {
    let mut menu = TOPICS.map(|topic| (topic, name(topic, locale)));
    menu.sort_by_key(|(topic, name)| (is_sql_topic(topic), *name));
    menu
}

pub fn list(topics: &[&'static str], locale: Locale) -> String {
    topics.iter().map(|topic| name(topic, locale)).collect::<Vec<_>>().join(", ")
}

#[test]
fn every_topic_has_a_korean_name() {
    assert!(TOPICS.iter().all(|topic| !name(topic, Locale::Ko).is_ascii()));
}
