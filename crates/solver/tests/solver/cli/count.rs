use super::Folder;

#[test]
fn prints_the_number_alone() {
    for (args, expected) in [
        ("count 1", "1\n"),
        ("count 15 --threads 3", "2279184\n"),
        ("count 15 --threads 64 --memory 8", "2279184\n"),
        ("count 8 --unique", "12\n"),
        ("count 8 --unique --strategy lines", "12\n"),
        ("count 8 --queen b4", "8\n"),
        ("count 8 --queen b4 --queen B4", "8\n"),
        ("count 4 --queen b1 --queen d2", "1\n"),
    ] {
        assert_eq!(Folder::new().output(args), expected, "{args}");
    }
}

#[test]
fn bad_arguments_name_their_cause() {
    for (args, cause) in [
        ("count 0", "from 1 to 28"),
        ("count -3", "from 1 to 28"),
        ("count 29", "from 1 to 28"),
        ("count 99999999999999999999", "from 1 to 28"),
        ("boards eight", "from 1 to 28"),
        ("count 8 --queen i1", "i1 is off the 8 × 8 board"),
        ("boards 8 --queen a9", "a9 is off the 8 × 8 board"),
        ("count 8 --queen a0", "\"a0\" is not a square"),
        ("count 8 --queen 4b", "\"4b\" is not a square"),
        ("count 8 --queen b4 --unique", "cannot be used with"),
        ("count 8 --threads 0", "threads must be from 1"),
        (
            "count 28 --memory 7 --checkpoint saved",
            "7 MB of memory is too little: a count needs at least 8 MB",
        ),
        ("count 8 --memory 1G", "a whole number of megabytes"),
        ("count 8 --memory -1", "a whole number of megabytes"),
        ("count 8 --shard 0/4", "K from 1 to M"),
        ("count 8 --shard 5/4", "K from 1 to M"),
        ("count 8 --strategy luck", "possible values: halves"),
    ] {
        Folder::new().refuses(args, cause);
    }
}

#[test]
fn attacking_queens_count_zero_with_a_note() {
    for (second, n) in [("a5", 8), ("e1", 9), ("aa27", 27)] {
        let note = format!(
            "note: the queens on a1 and {second} attack each other, so there is no solution\n"
        );
        let args = format!("{n} --queen a1 --queen {second}");
        assert_eq!(Folder::new().run(&format!("count {args}")), (0, "0\n".into(), note.clone()));
        assert_eq!(Folder::new().run(&format!("boards {args}")), (0, String::new(), note));
    }
}

#[test]
fn completion_scripts_know_the_options() {
    for shell in ["bash", "zsh", "fish"] {
        assert!(Folder::new().output(&format!("completions {shell}")).contains("checkpoint"));
    }
}
