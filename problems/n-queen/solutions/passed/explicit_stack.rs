fn solution(n: i32) -> i32 {
    let board = (1u32 << n) - 1;
    let mut answer = 0;
    let mut pending = vec![(0u32, 0u32, 0u32)];
    while let Some((columns, left, right)) = pending.pop() {
        answer += i32::from(columns == board);
        let mut safe = board & !(columns | left | right);
        while safe != 0 {
            let queen = 1 << safe.trailing_zeros();
            safe ^= queen;
            pending.push((columns | queen, (left | queen) << 1, (right | queen) >> 1));
        }
    }
    answer
}
