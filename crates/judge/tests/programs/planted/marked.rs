use std::collections::HashMap;

fn forever(n: i32) -> i32 {
    let below = forever(n + 1); // 5: crash deep_recursion
    std::hint::black_box(below) % 7
}

fn search(n: i32) -> i32 {
    let mut seen = vec![0; 100_000];
    for round in 0..1_000_000_000 {
        seen[round % 10] ^= 1024;
        if seen.contains(&n) { // 8: hot_line
            break;
        }
    }
    seen[0]
}

fn solution(n: i32) -> i32 {
    let items = vec![2_000_000_000; 3];
    let known: HashMap<i32, i32> = HashMap::new();
    match n {
        1 => items[n as usize + 2], // 1: crash out_of_bounds
        2 => known[&n], // 2: crash missing_key
        3 => *known.get(&n).unwrap(), // 3: crash null_value
        4 => n / known.len() as i32, // 4: crash division_by_zero
        5 => forever(n),
        6 => n * 1_000_000_000, // 6: overflow
        7 => items.iter().sum(), // 7: overflow
        8 => search(n),
        _ => 0,
    }
}
