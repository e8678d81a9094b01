//! An [`ImportError`] in words. Each message names the place, the cause and the remedy.

use judge_model::problem::{MAX_CASES, MAX_PARAMS};
use judge_model::{Message, Worded, message};

use super::ImportError;

impl Worded for ImportError {
    fn message(&self) -> Message {
        match self {
            ImportError::NoTable => message!(
                "입출력 예 표를 찾지 못했습니다. HTML이나 마크다운 표, 또는 탭으로 열을 나눈 텍스트를 주세요",
                "found no example table; expected an HTML or Markdown table, or columns parted by tabs"
            ),
            ImportError::NoResultColumn { line } => message!(
                "입출력 예 표를 찾지 못했습니다. {line}행의 표가 맞다면 마지막 열의 이름을 `result`로 바꾸세요",
                "found no example table; if the table at line {line} is one, name its last column `result`"
            ),
            ImportError::StandardInput { line } => message!(
                "{line}행: 백준처럼 표준 입출력을 쓰는 문제의 표입니다. 함수의 인자와 결과로 된 표를 주거나, docs/problem-format.ko.md를 보고 `stdin`이 있는 문제 파일을 쓰세요",
                "line {line}: the table is from a problem that reads standard input and prints, as \
         Baekjoon's do; only a function's arguments and result can be imported. \
         docs/problem-format.md shows how to write such a problem, with `stdin`"
            ),
            ImportError::Elided { line, example, column, text } => message!(
                "{line}행, 예제 {example}, `{column}` 열: `{text}`에 생략된 부분이 있습니다. 값을 모두 적거나 그 행을 지우세요",
                "line {line}, example {example}, column `{column}`: the example is elided in `{text}`; \
         write it out in full, or delete its row"
            ),
            ImportError::SeveralTables { first, second } => message!(
                "{first}행과 {second}행에 모두 입출력 예 표가 있습니다. 하나만 남기세요",
                "lines {first} and {second} both start an example table; keep only one"
            ),
            ImportError::Unclosed { line } => message!(
                "{line}행: 표에 `</table>`이 없어 중간에 잘린 것 같습니다. 표 전체를 복사하세요",
                "line {line}: the table has no `</table>`, so it may be cut off; copy all of it"
            ),
            ImportError::NoExamples { line } => message!(
                "{line}행: 표에는 제목 행과, 그 아래에 예제가 하나 이상 있어야 합니다. 표 전체를 복사하세요",
                "line {line}: the table needs a header row and at least one example below it; copy all of it"
            ),
            ImportError::NoParams { line } => message!(
                "{line}행: 표에는 매개변수 열이 하나 이상 있고, 그 뒤에 결과 열이 있어야 합니다. 표 전체를 복사하세요",
                "line {line}: the table needs a column for at least one parameter, and then the result; copy all of it"
            ),
            ImportError::TooManyCases(count) => message!(
                "표에 예제가 {count}개 있습니다. {MAX_CASES}개 이하로 줄이세요",
                "the table has {count} examples; the limit is {MAX_CASES}"
            ),
            ImportError::TooManyParams => message!(
                "표의 매개변수가 너무 많습니다. {MAX_PARAMS}개 이하로 줄이세요",
                "the table has more than {MAX_PARAMS} parameters, which is the limit"
            ),
            ImportError::RowWidth { line, expected, found } => message!(
                "{line}행: 제목 행은 {expected}칸인데 이 행은 {found}칸입니다. 열마다 한 칸씩 채우세요",
                "line {line}: the header has {expected} cells but this row has {found}; \
         give each row one cell for each column"
            ),
            ImportError::NoHeader { line } => message!(
                "{line}행: 표가 값으로 시작합니다. 제목 행도 함께 복사하세요",
                "line {line}: the table starts with values; copy its header row too"
            ),
            ImportError::Unnamed { line, position } => message!(
                "{line}행: {position}번째 열에 이름이 없습니다. 제목 행에 이름을 적으세요",
                "line {line}: column {position} has no name; name it in the header row"
            ),
            ImportError::BadName { line, header } => message!(
                "{line}행: `{header}` 열의 이름은 매개변수 이름으로 쓸 수 없습니다. 영문자, 숫자, `_`로 된 이름으로 바꾸거나 `--ignore '{header}'` 옵션으로 빼세요",
                "line {line}: `{header}` cannot name a parameter; the first row must name the columns in \
         ASCII letters, digits and `_`. Rename the column, or leave it out with `--ignore '{header}'`"
            ),
            ImportError::RepeatedName { line, name } => message!(
                "{line}행: 이름이 `{name}`인 열이 둘입니다. 하나의 이름을 바꾸세요",
                "line {line}: two columns are named `{name}`; rename one"
            ),
            ImportError::AfterResult { line, header } => message!(
                "{line}행: `{header}` 열이 결과 열 뒤에 있습니다. 매개변수라면 결과 열 앞으로 옮기고, 아니면 `--ignore '{header}'` 옵션으로 빼세요",
                "line {line}: column `{header}` comes after the result; move it before the result if it is \
         a parameter, or leave it out with `--ignore '{header}'`"
            ),
            ImportError::UnknownColumn { flag, name, columns } => message!(
                "`{flag}`에 적은 `{name}` 열이 없습니다. 다음 중에서 고르세요: {columns}",
                "`{flag}` names `{name}`, but the columns are {columns}"
            ),
            ImportError::TwoTypes { column } => message!(
                "`--type`으로 `{column}` 열에 타입을 둘 주었습니다. 하나만 남기세요",
                "`--type` gives column `{column}` two types; keep one"
            ),
            ImportError::OnlyEmptyLists { column, brackets } => message!(
                "`{column}` 열에는 빈 배열뿐이라 타입을 알 수 없습니다. `--type '{column}=int{brackets}'`처럼 타입을 지정하세요",
                "column `{column}` holds only empty lists, which do not show a type; \
         give one, as in `--type '{column}=int{brackets}'`"
            ),
            ImportError::Cell { line, example, column, text, cause, remedy } => message!(
                "{line}행, 예제 {example}, `{column}` 열: `{text}` 값을 읽을 수 없습니다: {cause}. {remedy}",
                "line {line}, example {example}, column `{column}`: cannot read `{text}`: {cause}; {remedy}",
                cause,
                remedy
            ),
        }
    }
}
