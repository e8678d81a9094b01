//! C and C++ as the site takes them, under GCC and under Clang.

use std::process::{Command, Stdio};

use crate::desk::{Desk, Outcome, problem};
use crate::snippets::{Case, ended};
use crate::toolchains::is_present;

/// Those of `compilers` that are installed, with their standard library.
pub fn installed<const N: usize>(
    compilers: [&str; N],
    header: &str,
    language: &str,
) -> Vec<String> {
    let works = |compiler: &str| {
        let mut words = compiler.split(' ');
        let mut command = Command::new(words.next().unwrap());
        command.args(words).args(["-E", "-include", header, "-x", language, "-"]);
        command.stdin(Stdio::null()).output().is_ok_and(|output| output.status.success())
    };
    compilers.into_iter().filter(|it| is_present(it, works(it))).map(str::to_owned).collect()
}

/// The case under each C compiler.
#[track_caller]
fn in_c(problem: &str, source: &str) -> Vec<Case> {
    let desk = Desk::new();
    desk.write("problem.toml", problem).write("a.c", source);
    let case = |compiler| Case::of(desk.command("submit a.c").env("CC", compiler));
    installed(["gcc", "clang"], "stdio.h", "c").into_iter().map(case).collect()
}

#[test]
fn c_may_call_the_library_without_its_headers() {
    let first_word = problem("string", "string", &[("'12 ab'", "'12'")]);
    for source in [
        "char* solution(const char* s) { return strtok(strdup(s), \" \"); }",
        "#include <stdlib.h>\nint index, time, y1, read, open, write, raise;\n\
         char* solution(char* s) { index = *strsep(&s, \"a\"); s[-2] = 0; return s - 4; }",
        "#define FIRST(s) \\\n strtok_r(s, \" \", &rest)\nchar* rest;\n\
         char* solution(char* s) { return atof(s) == 12 && atoll(\"5000000000\") > 1LL << 32 ? FIRST(s) : s; }",
        "int max(int a, int b) { return a > b ? a : b; }\n\
         static char* strdup(char* s, int n) { return strndup(s, n); }\n\
         char* solution(char* s) { return strdup(s, max(1, index(s))); }\nint index(char* s) { return 2; }",
    ] {
        in_c(&first_word, source).iter().for_each(|case| ended(case, "passed", &[]));
    }
}

#[test]
fn c_may_declare_rows_of_a_fixed_width() {
    let last_item = problem("int[][]", "int", &[("[[1, 2], [3, 4], [5, 6]]", "6")]);
    for source in [
        "int solution(int n[][2], size_t n_rows, size_t n_cols) { return n[n_rows - 1][n_cols - 1]; }",
        "int solution(int n[][2], size_t n_len) { return n[n_len - 1][1]; }",
        "#define MAX 10\nint solution(long long (*n)[MAX], int rows, int cols) { return n[2][1]; }",
    ] {
        let source = format!("#include <stddef.h>\n{source}");
        in_c(&last_item, &source).iter().for_each(|case| ended(case, "passed", &[]));
    }
}

#[test]
fn a_returned_local_array_is_the_only_hint() {
    let list = problem("int", "int[]", &[("7", "[7, 7]")]);
    let words = problem("int", "string[]", &[("7", "['7']")]);
    for (problem, source, hint) in [
        (&list, "int* solution(int n) { int answer[2] = {n, n}; return answer; }", "local array"),
        (
            &list,
            "int* solution(int n) { int all[n]; int* answer = all; *all = n; return answer; }",
            "local array",
        ),
        (
            &words,
            "char* answer[1];\nchar** solution(int n) { char word[2] = \"8\"; *answer = word; return answer; }",
            "local array",
        ),
        (&list, "int* solution(int n) { return 0; }", "returned nothing"),
    ] {
        in_c(problem, source).iter().for_each(|case| ended(case, "wrong_answer", &[hint]));
    }
}

#[test]
fn all_headers_at_once_work_under_clang() {
    let desk = Desk::doubling(&[3]);
    desk.write(
        "a.cpp",
        "#include <bits/stdc++.h>\nusing namespace std;\nint solution(int n) {\n\
         forward_list<int> list{__gcd(n, 2 * n)}; valarray<long long> twice(list.front(), __lg(4));\n\
         return std::__gcd(twice.sum(), 0LL) + (int)string_view().size(); }",
    );
    for compiler in installed(["clang++", "clang++ -stdlib=libc++"], "vector", "c++") {
        Outcome::of(desk.command("submit a.cpp").env("CXX", compiler)).exits(0);
    }
}

#[test]
fn cpp_that_the_site_once_accepted_is_judged() {
    needs!("cpp");
    let desk = Desk::doubling(&[3]);
    desk.write(
        "a.cpp",
        "#include <vector>\nint solution(int n) { return std::string(2 * n, 'x').size(); }",
    );
    desk.judge("submit a.cpp --strict --no-explain").exits(0);

    let clash = "#include <concepts>\nusing namespace std;\nint relation = 2;
        int solution(int n) { return relation * n; }";
    desk.write("b.cpp", clash)
        .judge("submit b.cpp --no-explain")
        .exits(0)
        .complains("rename the global");
    desk.write("c.cpp", clash.replace("* n", "* m")).judge("submit c.cpp").exits(1).says("c.cpp:4");
}
