//! Every error comes in the user's language, with the next step.

use regex_lite::Regex;

use crate::desk::{Desk, Outcome, problem};

/// The arguments, then the next step in Korean and in English.
const MISTAKES: &[(&str, &str, &str)] = &[
    ("new 99999", "`judge import 파일 -o 폴더`", "`judge import FILE -o DIR`"),
    ("new n-quen", "혹시 `n-queen`인가요?", "did you mean `n-queen`?"),
    ("new mean", "--lang python", "--lang python"),
    ("new mean --lang c -o b.py", "확장자를 바꾸세요", "end it in .c"),
    ("new mean -o a.py", "-o로", "with -o"),
    ("new mean -o a.py/b.py", "-o로", "with -o"),
    ("show empty", "`judge import`", "`judge import`"),
    ("hint plain", "`## 힌트`", "`## Hint`"),
    ("show plain --solution", "넣어 두세요", "put a right one there"),
    ("show misspelt", "혹시 `title`인가요?", "did you mean `title`?"),
    ("show unquoted", "따옴표로 감싸야", "fix the marked place"),
    ("show unclosed", "닫는 괄호(`]`)", "fix the marked place"),
    ("show numbered", "문자열 값이 와야", "fix the marked place"),
    ("show flat", "테이블 값이 와야", "a table with `params`"),
    ("show mistyped", "`int` 타입이어야", "fix the marked place"),
    ("submit missing.py", "경로와 현재 폴더", "check the path"),
    ("submit empty", "그 안의 파일", "name a file in it"),
    ("submit binary.py", "UTF-8로 저장", "save the file as UTF-8"),
    ("submit a.py", "-p로", "name it with -p"),
    ("submit a.txt", "--lang으로", "pass --lang"),
    ("submit a.py -p 59042", "--lang sql", "--lang sql"),
    ("submit a.sql -p mean", "--lang으로", "with --lang"),
    ("submit a.swift", "Swift 풀이는 채점하지 않습니다", "Swift solution, which is not judged"),
    ("submit a.kt -p mean", "설치하세요: Kotlin", "install Kotlin"),
    ("submit -p mean", "파일을 지정하세요", "name a FILE"),
    ("submit --lang c", "judge submit 파일", "judge submit FILE"),
    ("import a.txt -o new", "마크다운 표", "Markdown table"),
    ("import a.txt -o new --type n", "arr=int[]", "arr=int[]"),
    ("import a.txt -o new --type n=word", "int, long", "use int, long"),
    ("stress a.py -p plain", "--against", "--against"),
    ("stress a.py -p n-queen --range m=1..2", "`judge show`", "`judge show`"),
    ("stress a.py --range n", "n=1..14", "n=1..14"),
    ("verify a.py", "`judge submit`", "`judge submit`"),
    ("verify empty", "-p로", "with -p"),
    ("verify --shard 3/2", "2/4", "2/4"),
    ("check nowhere", "`judge list`", "`judge list`"),
    ("list --format junit", "text나 json", "text or json"),
    ("sumbit", "혹시 `submit`인가요?", "'submit'"),
    ("run", "사용법: judge run", "Usage: judge run"),
    ("run a.py --wach", "혹시 `--watch`인가요?", "'--watch'"),
    ("run a.py -p n-queen --case 999", "--case에는 1부터", "--case"),
    ("run a.py -p n-queen --input 1,2", "쉼표로 구분해", "--input"),
    ("run a.py --case 1 --input 1", "하나만 남기세요", "--help"),
    ("debug a.py", "--output", "--output"),
    ("run a.py b.py", "따옴표로", "--help"),
    ("run a.py --lang pyton", "혹시 `python`인가요?", "'python'"),
    ("run a.py --jobs 0", "1 이상 256 이하", "1..=256"),
    ("run a.py --jobs many", "숫자로만", "--help"),
    ("run a.py --jobs", "값이 빠졌습니다", "--help"),
    ("run a.py --watch --watch", "한 번만", "--help"),
];

fn desk() -> Desk {
    let desk = Desk::new();
    for name in ["a.py", "a.kt", "a.txt", "a.sql", "a.swift", "empty/.keep"] {
        desk.write(name, "");
    }
    desk.write("binary.py", [0xff, 0x00, 0x80, 0xfe, 0xff])
        .write("plain/problem.toml", problem("int", "int", &[("1", "2")]))
        .write("mistyped/problem.toml", problem("int", "int", &[("true", "2")]))
        .write("misspelt/problem.toml", "titel = 'a'")
        .write("unquoted/problem.toml", "title = word")
        .write("unclosed/problem.toml", "[signature")
        .write("flat/problem.toml", "signature = 3")
        .write("numbered/problem.toml", "title = 1");
    desk
}

/// Three English words in a row, outside code, are taken for a sentence.
#[track_caller]
fn assert_korean(text: &str) {
    let code = Regex::new(r"`[^`]*`|judge \w+|(apt|brew|sdk) install").unwrap();
    let sentence =
        Regex::new(r"[a-z]+ [a-z]+ [a-z]+|error:|note:|Usage|Options|default|\(를\)").unwrap();
    assert!(text.contains(|letter| matches!(letter, '가'..='힣')), "{text}");
    assert!(!sentence.is_match(&code.replace_all(text, "_")), "{text}");
}

#[test]
fn each_mistake_gets_its_next_step_in_either_language() {
    let desk = desk();
    for (args, korean, english) in MISTAKES {
        let judge = |locale: &str| {
            let mut command = desk.command(args);
            Outcome::of(command.env("LC_ALL", locale).env("PATH", desk.path("empty"))).exits(2)
        };
        assert_korean(&judge("ko_KR.UTF-8").complains("오류: ").complains(korean).stderr);
        let said = judge("C").complains("error: ").complains(english).stderr;
        assert!(said.is_ascii(), "{said}");
    }
}

#[test]
fn the_flag_decides_even_after_a_mistake() {
    let desk = Desk::new();
    desk.judge("run --wach --locale ko").exits(2).complains("오류: ");
    desk.judge("run --wach --locale=ko").exits(2).complains("오류: ");
    Outcome::of(desk.command("run --wach --locale en").env("LC_ALL", "ko_KR.UTF-8"))
        .complains("error: ");
}

#[test]
fn errors_inside_reports_are_korean_too() {
    let desk = desk();
    desk.write("mistyped/a.py", "");
    assert_korean(&desk.judge("check mistyped --locale ko").exits(1).says("타입이어야").stdout);
    let verified = desk.judge("verify --locale ko").exits(2).says("타입이어야").says("Swift 풀이");
    assert_korean(&verified.stdout);
}

#[test]
fn every_commands_help_is_korean() {
    let desk = Desk::new();
    let help = desk.judge("--help --locale ko").exits(0).says("사용법: judge").stdout;
    assert_korean(&help);
    let commands = help.lines().skip_while(|line| *line != "명령:").skip(1);
    let commands: Vec<_> = commands.map_while(|line| line.split_whitespace().next()).collect();
    assert!(commands.contains(&"stress"), "{help}");
    for command in commands.into_iter().filter(|command| *command != "help") {
        assert_korean(&desk.judge(&format!("{command} -h --locale ko")).exits(0).stdout);
    }
}
