fn solution(n: i32) -> i32 {
    let mut seen = vec![0; 100_000];
    loop {
        seen[n as usize % 10] ^= 1024;
        if seen.contains(&n) { // hot
            return n;
        }
    }
}
