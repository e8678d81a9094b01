//! A print is shown however the solution ends, even in mid-line.

use crate::snippets::{cases, solution};

in_every_language!(an_unfinished_line_outlives_a_crash_and_a_kill);
fn an_unfinished_line_outlives_a_crash_and_a_kill(language: &str, extension: &str) {
    let (body, rest) = match language {
        "c" => ("printf(\"here\"); while (n > 1) kept = 0; n = *kept;", "int *volatile kept;"),
        "cpp" => ("std::cout << \"here\"; while (n > 1) kept = 0; throw n;", "volatile int kept;"),
        "java" => ("System.out.print(\"here\"); while (n > 1) {} n /= n - 1;", ""),
        "kotlin" => ("print(\"here\"); while (n > 1) {}; check(n == 0)", ""),
        "python" => ("print('here', end='')\nwhile n > 1: pass\n1 / 0", ""),
        "javascript" => ("process.stdout.write('here'); while (n > 1); throw n;", ""),
        "ruby" => ("print 'here'\nnil while n > 1\n1 / 0", ""),
        "go" => ("fmt.Print(\"here\"); for n > 1 {}; n /= n - 1", "import \"fmt\""),
        _ => ("print!(\"here\"); while n > 1 {} assert!(n == 0);", ""),
    };
    let ends = cases(extension, &solution(language, body, rest), [1, 2], "--time-limit 500");
    for (case, verdict) in ends.iter().zip(["runtime_error", "time_limit"]) {
        assert_eq!([&case.json["verdict"], &case.json["stdout"]], [verdict, "here"], "{case:?}");
    }
}

#[test]
fn python_keeps_the_last_of_many_prints_and_a_print_before_one_long_call() {
    needs!("python");
    let body = "for _ in range(100_000 * (n - 1)): print(n, end=' ')\nprint('here', end='')\n\
                while n > 1: pass\nsum(range(10**15))";
    for case in cases("py", &solution("python", body, ""), [1, 2], "--time-limit 1000") {
        assert!(case.printed("stdout").ends_with("here"), "{:.500}", format!("{case:?}"));
    }
}

#[test]
fn python_may_rewrap_or_close_its_streams() {
    needs!("python");
    let rest =
        "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.detach())\nsys.stderr.close()";
    let source = solution("python", "for _ in range(5_000_000): pass\nprint('here')", rest);
    let [case] = cases("py", &source, [0], "");
    assert_eq!([&case.json["verdict"], &case.json["stdout"]], ["passed", "here\n"], "{case:?}");
}
