use std::io::{BufRead, BufReader};
use std::process::Stdio;

use super::Folder;

#[test]
fn text_is_a_chessboard() {
    let expected = "4 · · ♛ ·\n3 ♛ · · ·\n2 · · · ♛\n1 · ♛ · ·\n  a b c d\n\n";
    assert_eq!(Folder::new().output("boards 4 --limit 1"), expected);
    assert!(Folder::new().output("boards 27 --limit 1").ends_with(" y z aa\n\n"));
}

#[test]
fn json_is_one_array_a_line() {
    for (args, expected) in [
        ("4", "[1,3,0,2]\n[2,0,3,1]\n"),
        ("4 --unique", "[1,3,0,2]\n"),
        ("4 --queen b4", "[2,0,3,1]\n"),
        ("4 --limit 0", ""),
    ] {
        assert_eq!(Folder::new().output(&format!("boards {args} --format json")), expected);
    }
}

#[test]
fn having_no_boards_is_said_once() {
    for (args, note) in [
        ("3", "the 3 × 3 board has no solution"),
        ("2 --unique --format json", "the 2 × 2 board has no solution"),
        ("4 --queen a1 --limit 1", "the 4 × 4 board has no solution with a queen on a1"),
        ("4 --queen a1 --queen b3", "the 4 × 4 board has no solution with queens on a1, b3"),
        (
            "8 --queen a1 --queen b2",
            "the queens on a1 and b2 attack each other, so there is no solution",
        ),
    ] {
        let outcome = Folder::new().run(&format!("boards {args}"));
        assert_eq!(outcome, (0, String::new(), format!("note: {note}\n")));
    }
}

#[test]
fn svg_is_one_document() {
    for (n, boards, sized) in [(3, 0, true), (8, 92, true), (11, 2680, false)] {
        let (code, svg, note) = Folder::new().run(&format!("boards {n} --format svg"));
        let document = roxmltree::Document::parse(&svg).unwrap();
        let queens = document.descendants().filter(|node| node.has_tag_name("use"));
        assert_eq!((code, queens.count()), (0, n * boards));
        assert_eq!(document.root_element().has_attribute("height"), sized);
        assert_eq!(note.is_empty(), sized && boards > 0);
    }
}

#[test]
fn a_closed_pipe_ends_the_stream_quietly() {
    let folder = Folder::new();
    for format in ["text", "json"] {
        let mut command = folder.command(&format!("boards 20 --format {format}"));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        assert_eq!(BufReader::new(child.stdout.take().unwrap()).lines().take(10).count(), 10);
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}
