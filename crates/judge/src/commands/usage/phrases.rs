//! The help's phrases in English and Korean.

/// Each paragraph of the help, without its full stop. A test keeps the two in step.
pub const HELP: &[(&str, &str)] = &[
    (
        "Judges solutions to Programmers problems on your own machine, and says why they fail",
        "프로그래머스 문제의 풀이를 내 컴퓨터에서 채점하고, 왜 틀렸는지 알려 줍니다",
    ),
    (
        "With no command, judges the built-in N-Queens solver",
        "명령을 생략하면 내장된 N-Queen 풀이를 채점합니다",
    ),
    (
        "Exit codes: 0 all passed; 1 a submission failed; 2 the judge could not judge",
        "종료 코드: 0 모두 통과, 1 실패한 풀이가 있음, 2 채점하지 못함",
    ),
    (
        "Score every case, like the site's 제출 후 채점하기",
        "사이트의 '제출 후 채점하기'처럼 모든 케이스를 채점합니다",
    ),
    (
        "The solution; without one, the built-in N-Queens solver",
        "풀이 파일. 생략하면 내장된 N-Queen 풀이",
    ),
    (
        "Try the sample cases and show their prints, like 코드 실행",
        "'코드 실행'처럼 예제만 실행하고 출력을 보여 줍니다",
    ),
    ("The solution", "풀이 파일"),
    (
        "Write a copy with a main that makes one call, for an IDE or a debugger; never overwrites",
        "IDE나 디버거에서 실행하도록 main을 붙인 사본을 만듭니다. 있는 파일은 덮어쓰지 않습니다",
    ),
    ("The folder for the copy", "사본을 만들 폴더"),
    (
        "Call it with the Nth of submit's cases, counting from 1 through both groups",
        "submit의 N번째 케이스로 호출합니다. 정확성과 효율성을 이어서 1부터 셉니다",
    ),
    (
        "Call it with these arguments, written as the site prints them [default: the first sample]",
        "이 인자로 호출합니다. 사이트의 입력값처럼 적으세요 [기본값: 첫 번째 예제]",
    ),
    (
        "Try these arguments instead, written as the site prints them: '[1, 2], 3'; repeatable",
        "예제 대신 이 인자로 실행합니다. 사이트의 입력값처럼 '[1, 2], 3' 꼴로 적으며, 여러 번 쓸 수 있습니다",
    ),
    (
        "Try only the Nth of submit's cases, counting from 1 through both groups",
        "submit의 N번째 케이스만 실행합니다. 정확성과 효율성을 이어서 1부터 셉니다",
    ),
    (
        "Keep each --input beside the solution, for later runs",
        "--input의 입력을 풀이 옆에 저장해 다음에도 실행합니다",
    ),
    (
        "Keep the failing input beside the solution, for later runs",
        "찾은 반례를 풀이 옆에 저장해 다음에도 실행합니다",
    ),
    ("Run again on every save", "저장할 때마다 다시 실행합니다"),
    ("List or search the built-in problems", "내장 문제를 나열하거나 검색합니다"),
    ("Show a problem's statement and examples", "문제 설명과 입출력 예를 보여 줍니다"),
    (
        "Show a worked solution instead, in the language of --lang if there is one",
        "설명 대신 모범 풀이를 보여 줍니다. --lang의 언어로 된 것이 있으면 그것을 고릅니다",
    ),
    ("Show how to approach a problem", "문제에 접근하는 방법을 알려 줍니다"),
    (
        "Write the site's starter code in the language of --lang; never overwrites",
        "--lang의 언어로 사이트의 초기 코드를 만듭니다. 있는 파일은 덮어쓰지 않습니다",
    ),
    (
        "Where to write it [default: the problem's id and the language's extension]",
        "만들 파일 [기본값: 문제의 ID와 언어의 확장자]",
    ),
    (
        "Also write VS Code tasks for this folder, so that one key runs the open file",
        "키 하나로 열려 있는 파일을 실행하도록 이 폴더에 VS Code 작업도 만듭니다",
    ),
    (
        "Turn an example table into DIR/problem.toml; never overwrites",
        "입출력 예 표로 DIR/problem.toml을 만듭니다. 있는 파일은 덮어쓰지 않습니다",
    ),
    ("Find a small input on which a solution is wrong", "풀이가 틀리는 작은 입력(반례)을 찾습니다"),
    (
        "Show several solutions' time and memory side by side",
        "여러 풀이의 시간과 메모리를 나란히 보여 줍니다",
    ),
    ("Judge every solution under a folder, for CI", "폴더 아래의 모든 풀이를 채점합니다 (CI용)"),
    ("The repository, or a part of it", "저장소나 그 안의 폴더"),
    ("Judge only the Kth of M shares of the files", "파일을 M묶음으로 나눠 K번째만 채점합니다"),
    (
        "Check problems, not solutions: their cases, programs and kept solutions",
        "풀이가 아니라 문제를 검사합니다: 케이스, 프로그램, 보관된 풀이",
    ),
    (
        "Problems, or folders with problems under them [default: every built-in problem]",
        "문제나 문제들이 든 폴더 [기본값: 모든 내장 문제]",
    ),
    ("Run no solution", "풀이는 실행하지 않습니다"),
    (
        "Print random valid inputs of a problem with their answers, one JSON object a line",
        "조건에 맞는 무작위 입력과 그 답을 한 줄에 하나씩 JSON으로 출력합니다",
    ),
    (
        "Show the toolchains found and the guards that are on",
        "설치된 컴파일러와 켜져 있는 보호 기능을 보여 줍니다",
    ),
    ("Print a completion script for a shell", "셸의 자동 완성 스크립트를 출력합니다"),
    ("The shell", "셸의 종류"),
    (
        "A built-in id, a lesson's number, title or URL, a folder or a TOML file",
        "내장 문제의 ID, 문제의 번호나 제목이나 URL, 폴더, TOML 파일",
    ),
    (
        "Words that the id, title, lesson number or topics must hold",
        "ID, 제목, 번호, 유형에서 찾을 낱말",
    ),
    ("Only this level; repeatable", "이 레벨만 봅니다. 여러 번 쓸 수 있습니다"),
    (
        "Only this topic, in English or Korean; repeat it to ask for all of several",
        "이 유형만 봅니다 (영어나 한국어). 여러 번 쓰면 모두 해당하는 문제만 봅니다",
    ),
    (
        "Repeat an earlier search [default: random]",
        "이전의 탐색을 그대로 되풀이합니다 [기본값: 무작위]",
    ),
    ("How many random inputs to try", "시도할 무작위 입력의 개수"),
    (
        "A built-in id, a lesson number, a folder or a TOML file [default: found from the file]",
        "내장 문제의 ID, 문제 번호, 폴더, TOML 파일 [기본값: 풀이 파일을 보고 찾음]",
    ),
    (
        "The solution's language [default: from its extension]",
        "풀이의 언어 [기본값: 확장자를 따름]",
    ),
    ("The report's format", "결과의 형식"),
    (
        "In JSON, cut a large value to its start and its length",
        "JSON에서 큰 값은 앞부분과 길이만 남깁니다",
    ),
    (
        "The report's language [default: from the system's settings]",
        "결과를 보여 줄 언어 [기본값: 시스템 설정을 따름]",
    ),
    (
        "Look for the cause for about this long, as on a slow machine [default: 5]",
        "원인을 찾는 데 쓸 대략의 시간. 느린 컴퓨터에서는 늘리세요 [기본값: 5]",
    ),
    ("Fail if a file is matched to no problem", "문제와 연결되지 않은 파일이 있으면 실패로 칩니다"),
    ("Override the problem's time limit", "문제의 시간 제한 대신 쓸 값"),
    ("Override the problem's memory limit", "문제의 메모리 제한 대신 쓸 값"),
    (
        "Fail what the site would refuse, in place of a warning",
        "사이트가 받지 않을 풀이는 경고에 그치지 않고 실패로 처리합니다",
    ),
    (
        "After the score, look for the cause of a failure [default: for the text report of submit]",
        "채점한 뒤에 실패의 원인을 찾습니다 [기본값: submit의 텍스트 결과에서 켜짐]",
    ),
    ("Do not look for the cause", "원인을 찾지 않습니다"),
    (
        "How many cases run at once [default: 1; for verify, stress and check, one a core]",
        "동시에 실행할 케이스의 수 [기본값: 1. verify, stress, check는 코어 수만큼]",
    ),
    (
        "A BaekjoonHub README, a copied statement, an HTML or Markdown table, or tab-separated text; - is standard input",
        "백준허브의 README, 복사한 문제 설명, HTML이나 마크다운 표, 탭으로 나눈 텍스트. -는 표준 입력",
    ),
    ("The problem's folder", "문제를 만들 폴더"),
    (
        "The problem's title [default: the file's own, or the folder's name]",
        "문제의 제목 [기본값: 파일에 적힌 제목이나 폴더 이름]",
    ),
    ("Settle a column's type, such as arr=int[]", "arr=int[]처럼 열의 타입을 정합니다"),
    ("Leave a column out", "이 열은 가져오지 않습니다"),
    (
        "A right solution, in any language [default: the problem's reference]",
        "맞는 풀이. 언어는 달라도 됩니다 [기본값: 문제의 기준 풀이]",
    ),
    (
        "Makes the inputs, in any language: solution(seed, size, shape) returns the list of arguments",
        "입력을 만드는 프로그램. 어느 언어로든 solution(seed, size, shape)에서 인자의 배열을 반환합니다",
    ),
    (
        "Bound a parameter's numbers, or with NAME.len its length; both ends are included",
        "매개변수의 값 범위를, NAME.len이면 길이 범위를 정합니다. 양 끝을 포함합니다",
    ),
    ("Add the problem's reference", "문제의 기준 풀이도 함께 비교합니다"),
    ("Solutions to one problem", "한 문제의 여러 풀이"),
    (
        "Practise in a browser, on the solutions in a folder",
        "폴더에 있는 풀이를 브라우저에서 열어 연습합니다",
    ),
    ("The folder of your solutions", "풀이를 둘 폴더"),
    (
        "The port on this computer; 0 picks a free one [default: 12952, if it is free]",
        "이 컴퓨터에서 열 포트. 0이면 빈 포트를 고릅니다 [기본값: 비어 있으면 12952]",
    ),
    ("Only print the address, and open no browser", "브라우저를 열지 않고 주소만 출력합니다"),
    ("List your past submissions, or show one", "지난 제출을 나열하거나 그중 하나를 보여 줍니다"),
    ("Only this problem's submissions", "이 문제의 제출만 보여 줍니다"),
    (
        "Only the latest N [default: 20; in JSON, all]",
        "최근 N개만 보여 줍니다 [기본값: 20, JSON에서는 전부]",
    ),
    (
        "Show the submission of this number: why it failed, and its source",
        "이 번호의 제출이 틀린 이유와 소스 코드를 보여 줍니다",
    ),
    ("Suggest what to solve next, and say why", "다음에 풀 문제를 이유와 함께 추천합니다"),
    (
        "Start a timed mock exam; or show the running one, or its review",
        "시간을 재는 모의고사를 시작합니다. 진행 중이면 현황을, 끝났으면 결과를 보여 줍니다",
    ),
    (
        "Hand in the running exam now, and review it",
        "진행 중인 모의고사를 지금 끝내고 결과를 봅니다",
    ),
    ("Review the latest exam that has ended", "가장 최근에 끝난 모의고사의 결과를 봅니다"),
    (
        "Spread the problems over these levels; repeatable [default: 1,2,3]",
        "이 레벨들에서 고르게 출제합니다. 여러 번 쓸 수 있습니다 [기본값: 1,2,3]",
    ),
    (
        "Only problems with one of these topics; repeatable",
        "이 유형 가운데 하나에 속하는 문제만 출제합니다. 여러 번 쓸 수 있습니다",
    ),
    ("How many problems [default: 4]", "문제 수 [기본값: 4]"),
    ("How long it lasts [default: 120]", "시험 시간(분) [기본값: 120]"),
    ("Make one of the problems an SQL query", "한 문제는 SQL로 출제합니다"),
    (
        "Draw the same problems as another learner with the same history [default: random]",
        "시드와 제출 기록이 같으면 같은 문제가 나옵니다 [기본값: 무작위]",
    ),
    ("Only problems that you have not passed", "아직 통과하지 못한 문제만 보여 줍니다"),
    (
        "Keep the verdicts in your history, so that what passes counts as solved",
        "채점 결과를 제출 기록에 남겨, 통과한 문제를 푼 것으로 칩니다",
    ),
];

/// What clap lays out by itself, which is replaced in this order in the finished help.
pub const CLAPS_OWN: &[(&str, &str)] = &[
    ("Usage:", "사용법:"),
    ("Commands:", "명령:"),
    ("Arguments:", "인자:"),
    ("Options:", "옵션:"),
    ("Common options:", "공통 옵션:"),
    ("[default:", "[기본값:"),
    ("[possible values:", "[쓸 수 있는 값:"),
    ("Possible values:", "쓸 수 있는 값:"),
    ("Print help (see more with '--help')", "도움말을 보여 줍니다 (자세히 보려면 --help)"),
    ("Print help (see a summary with '-h')", "도움말을 보여 줍니다 (간단히 보려면 -h)"),
    ("Print help for the subcommand(s)", "도움말을 볼 명령"),
    ("Print help", "도움말을 보여 줍니다"),
    ("Print version", "버전을 보여 줍니다"),
    (
        "Print this message or the help of the given subcommand(s)",
        "이 도움말이나 지정한 명령의 도움말을 보여 줍니다",
    ),
    ("Korean, in the site's exact words", "한국어. 사이트와 같은 문구를 씁니다"),
    ("English", "영어"),
];
