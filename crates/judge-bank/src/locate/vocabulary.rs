//! The words in a path that are no part of a title.

pub const PROGRAMMERS: &[&str] = &["programmers", "프로그래머스", "pgs"];

/// Their problem numbers overlap with lesson numbers, and their titles with lessons' titles.
#[rustfmt::skip]
pub const OTHER_SITES: &[&str] = &[
    "백준", "baekjoon", "boj", "acmicpc", "swea", "swexpertacademy", "goormlevel", "goorm", "구름레벨",
    "softeer", "소프티어", "codetree", "코드트리", "codeup", "코드업", "jungol", "정올", "leetcode",
    "리트코드", "codeforces", "atcoder", "hackerrank",
];

/// What people put around a title: the level, the attempt, the method, the language.
#[rustfmt::skip]
const LABELS: &[&str] = &[
    "lv", "level", "레벨", "p", "pg", "q", "no", "번", "lesson", "problem", "문제", "day", "week", "주차",
    "solution", "sol", "answer", "v", "ver", "try", "retry", "re", "again", "review", "final", "new",
    "old", "copy", "fix", "fixed", "fast", "slow", "wrong", "fail", "other", "my",
    "정답", "오답", "코드", "복습", "연습", "다시", "시도", "재도전", "수정", "개선", "최종", "실패", "성공",
    "복사본", "버전", "회차", "차", "시간초과", "효율성", "최적화", "다른", "사람", "내",
    "bfs", "dfs", "dp", "greedy", "stack", "queue", "deque", "heap", "hash", "set", "map", "sort",
    "recursion", "recursive", "iterative", "backtracking", "bitmask", "brute", "force", "bruteforce",
    "union", "find", "unionfind", "binary", "search", "dijkstra",
    "재귀", "반복문", "스택", "큐", "힙", "해시", "정렬", "그리디", "탐욕법", "완전탐색", "이분탐색",
    "백트래킹", "비트마스크", "동적계획법", "유니온파인드", "투포인터", "다익스트라",
    "c", "cpp", "java", "kotlin", "py", "python", "js", "javascript", "go", "rust", "자바", "파이썬",
    "cs", "csharp", "ruby", "scala",
];

pub fn is_label(word: &str) -> bool {
    word.starts_with(char::is_numeric)
        || word.ends_with("풀이")
        || LABELS.contains(&word)
        || PROGRAMMERS.contains(&word)
}

/// Whether four or six digits could be a year, `MMDD` or `YYMMDD`.
pub fn may_be_date(digits: &str) -> bool {
    let is_day =
        |number: u32| (1..=12).contains(&(number / 100)) && (1..=31).contains(&(number % 100));
    let is_year = |year: u32| (2019..2040).contains(&year);
    match (digits.len(), digits.parse()) {
        (4, Ok(number)) => digits.starts_with('0') || is_year(number) || is_day(number),
        (6, Ok(number)) => is_year(2000 + number / 10_000) && is_day(number % 10_000),
        _ => false,
    }
}
