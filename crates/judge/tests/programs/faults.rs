use std::hint::black_box;
use std::io::{self, Write};

fn depth(n: i32) -> i32 {
    if n == 0 { 0 } else { black_box(depth(n - 1)) + 2 }
}

fn solution(n: i32) -> i32 {
    let mut kept = Vec::new();
    match n {
        1 => loop {},
        2 => std::thread::sleep(std::time::Duration::from_secs(3600)),
        3 => loop {
            kept.push(black_box(vec![1; 1 << 18]));
        },
        4 => loop {
            println!("{n:1000}");
        },
        5 => return kept[0][0],
        6 => std::process::exit(0),
        7 => return depth(-1),
        8 => drop((io::stdout().write(b"\xff\xfe"), io::stderr().write(b"\xc0"))),
        9 => drop(io::stdin().read_line(&mut String::new())),
        _ => {}
    }
    depth(n)
}
