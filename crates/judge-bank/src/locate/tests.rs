use std::path::Path;

use super::index::{Index, Listing};
use super::{path_hints, url};
use crate::Error;
use judge_model::Worded;

static ENTRIES: [Listing; 14] = [
    entry("n-queen", 12952, "N-Queen"),
    entry("networks", 43162, "네트워크"),
    entry("ternary", 68935, "3진법 뒤집기"),
    entry("kth", 42748, "K번째수"),
    entry("cache", 17680, "[1차] 캐시"),
    entry("fame", 138477, "명예의 전당 (1)"),
    entry("weekday", 12901, "2016년"),
    entry("budget", 12982, "예산"),
    entry("prime-count", 12921, "소수 찾기"),
    entry("prime-digits", 42839, "소수 찾기"),
    entry("maze", 1844, "게임 맵 최단거리"),
    entry("analysis", 250121, "[PCCE 기출문제] 10번 / 데이터 분석"),
    entry("pizza-one", 120814, "피자 나눠 먹기 (1)"),
    entry("pizza-two", 120815, "피자 나눠 먹기 (2)"),
];

const fn entry(id: &'static str, lesson: u32, title: &'static str) -> Listing {
    Listing { id, lesson, title }
}

#[track_caller]
fn check(paths: &[&str], id: Option<&str>) {
    let index = Index::new(&ENTRIES);
    for path in paths {
        let found = path_hints::problem_of_file(&index, &Path::new("/r").join(path));
        assert_eq!(found.map(|entry| entry.id), id, "{path}");
    }
}

#[test]
fn a_title_may_have_labels_around_it() {
    check(
        &[
            "네트워크_bfs.py",
            "네트워크DFS2.py",
            "[Lv.3] 네트워크 (다른 풀이).py",
            "네트워크_240105.py",
            "2024/0105/네트워크.py",
            "250121/네트워크.py",
            "user4321/네트워크.py",
            "12952. N-Queen/네트워크.py",
            "백준/프로그래머스/네트워크.py",
        ],
        Some("networks"),
    );
    check(&["네트워크 연결.py", "네트워크_연결_bfs.py", "networks_lab.py", "국가 예산.py"], None);
}

#[test]
fn a_title_keeps_its_own_digits_and_loses_its_contest() {
    check(&["3진법 뒤집기.py", "lv1_3진법뒤집기_2.py"], Some("ternary"));
    check(&["k번째 수.py"], Some("kth"));
    check(&["［1차］\u{2005}캐시.py", "캐시.py"], Some("cache"));
    check(&["명예의 전당 （1）.py", "명예의전당1.py"], Some("fame"));
    check(&["2016년.py", "2016년/Solution.java"], Some("weekday"));
    check(&["데이터 분석.py", "250121.py", "250121. 분석/a.py"], Some("analysis"));
    check(&["피자 나눠 먹기 (2).py"], Some("pizza-two"));
    check(
        &["진법 뒤집기.py", "2진법 뒤집기.py", "피자 나눠 먹기.py", "피자 나눠 먹기 (3).py"],
        None,
    );
}

#[test]
fn only_a_number_decides_between_lessons_of_one_title() {
    check(&["소수 찾기.py", "네트워크/소수 찾기.py"], None);
    check(
        &["42839. 소수 찾기/소수 찾기.py", "42839/소수 찾기.py", "예산_42839.py"],
        Some("prime-digits"),
    );
    check(&["1844.py", "1844. 예산/예산.py", "1844. 옛 제목/a.py"], Some("maze"));
}

#[test]
fn another_sites_problem_is_not_a_lesson() {
    check(
        &[
            "9663. N-Queen/N-Queen.py",
            "9663/N-Queen.py",
            "9663_N-Queen.py",
            "2512. 예산/예산.py",
            "1021. 예산/예산.py",
            "goormlevel/43162. x/a.py",
            "Baekjoon-Programmers/백준/12952.py",
            "네트워크/1922.py",
            "250121/a.py",
        ],
        None,
    );
}

#[test]
fn a_readme_does_not_speak_for_a_file_named_after_another_problem() {
    let index = Index::new(&ENTRIES);
    let is_another = |file| path_hints::names_another(&index, Path::new(file), 42839, "소수 찾기");
    for file in [
        "소수 찾기.py",
        "소수찾기_dfs.py",
        "소수 찾기_zip.py",
        "Solution.java",
        "내 풀이 2.py",
        "42839.py",
        "prime-digits.py",
    ] {
        assert!(!is_another(file), "{file}");
    }
    for file in ["예산.py", "N-Queen.py", "기능개발.py", "12921.py", "소수 찾기 99999.py"]
    {
        assert!(is_another(file), "{file}");
    }
}

#[test]
fn a_shared_title_is_refused_with_both_lessons() {
    let index = Index::new(&ENTRIES);
    let error = Error::AmbiguousTitle {
        name: "소수찾기".into(),
        candidates: index.by_name("소수찾기"),
    };
    let both = "`prime-count` (lesson 12921) or `prime-digits` (lesson 42839)";
    assert!(error.message().english.contains(both), "{error:?}");
    for (name, ids) in [("42839", &["prime-digits"][..]), ("캐시", &["cache"]), (".", &[])] {
        assert_eq!(index.by_name(name).iter().map(|entry| entry.id).collect::<Vec<_>>(), ids);
    }
}

#[test]
fn a_url_gives_its_lesson() {
    for start in ["https://school.", "http://", "school.", ""] {
        for end in ["", "/", "?language=python3", "#top", "/questions?next=https://a.b/"] {
            let url = format!("{start}programmers.co.kr/learn/courses/30/lessons/12952{end}");
            assert_eq!(url::lesson(&url), Some(12952), "{url}");
        }
    }
    assert_eq!(url::lesson("https://example.com/learn/courses/30/lessons/12952"), None);
    assert_eq!(url::lesson("https://programmers.co.kr/learn/courses/30"), None);
}
