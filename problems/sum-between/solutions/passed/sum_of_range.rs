fn solution(a: i32, b: i32) -> i64 {
    (a.min(b)..=a.max(b)).map(i64::from).sum()
}
