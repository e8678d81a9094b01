use super::Folder;

#[test]
fn each_strategy_gives_its_own_reasons() {
    for (strategy, steps) in [
        ("pairs", "place a1\n  skip a2: the queen on a1 attacks it\n  skip b2: the queen on a1"),
        ("lines", "  skip a2: it is on the line x = 0\n  skip b2: it is on the line y - x = 0\n"),
        ("diagonals", "  skip a2: columns[0] is taken\n  skip b2: rising[3] is taken\n"),
        ("bitmask", "  row 2: columns 0001, ↗ 0010, ↖ 0000 → safe 1100\n  place c2\n"),
    ] {
        let trace = Folder::new().output(&format!("trace 4 --strategy {strategy} --locale en"));
        assert!(trace.contains(steps), "{trace}");
        assert!(trace.contains("solution 1: b1 d2 a3 c4\n      take back c4\n"), "{trace}");
        assert_eq!(trace.lines().filter(|line| line.trim().starts_with("place ")).count(), 16);
    }
}

/// The search tree of eight queens has 2,057 nodes, its root included.
#[test]
fn a_limit_leaves_the_totals_whole() {
    for strategy in ["pairs", "lines", "diagonals", "bitmask"] {
        let trace =
            Folder::new().output(&format!("trace 8 --strategy {strategy} --limit 3 --locale en"));
        assert!(trace.ends_with("\n\nplacements: 2056\nsolutions: 92\n"), "{trace}");
        assert!(trace.lines().nth(5).unwrap().starts_with("… steps not shown: "), "{trace}");
    }
}

#[test]
fn it_speaks_korean() {
    let folder = Folder::new();
    let trace = folder.output("trace 4 --locale ko");
    assert!(trace.contains("a1 놓기\n  a2 건너뛰기: a1의 퀸이 공격합니다\n"), "{trace}");
    assert!(trace.ends_with("퀸을 놓은 횟수: 16\n찾은 배치: 2\n"), "{trace}");
    if cfg!(target_os = "linux") {
        let output = folder.command("trace 4").env("LANGUAGE", "ko_KR").output().unwrap();
        assert_eq!(output.stdout, trace.as_bytes());
    }
}

#[test]
fn only_small_textbook_searches_are_traced() {
    Folder::new().refuses("trace 13", "from 1 to 12");
    Folder::new().refuses("trace 4 --strategy halves", "possible values: bitmask");
    assert!(solver::trace(13, solver::Strategy::Pairs, |_| {}).is_err());
    assert!(solver::trace(4, solver::Strategy::Halves, |_| {}).is_err());
}
