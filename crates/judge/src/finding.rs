//! What the judge has to say of a submission as a whole, apart from its cases.

use std::path::PathBuf;

use crate::locale::{Locale, tr};

/// Something that is judged here, but that the site would refuse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SiteObjection {
    PackageLine,
    ClassName,
    MissingImports,
    ModuleSyntax,
}

impl SiteObjection {
    fn describe(self, locale: Locale) -> String {
        let remedy = match self {
            SiteObjection::PackageLine => {
                locale.pick("`package` 줄을 지우세요", "remove the `package` line")
            }
            SiteObjection::ClassName => locale.pick(
                "`solution`을 `Solution` 클래스에 두고, 다른 클래스에는 `public`을 붙이지 마세요",
                "put `solution` in a class named `Solution`, and make no other class public",
            ),
            SiteObjection::MissingImports => locale.pick(
                "빠진 import를 추가하세요 (`java.util.*`, `java.util.function.*`, `java.util.stream.*` 중에서)",
                "add the missing imports, from `java.util.*`, `java.util.function.*` and `java.util.stream.*`",
            ),
            SiteObjection::ModuleSyntax => locale.pick(
                "`export`를 지우고 `import` 대신 `require`를 쓰세요",
                "remove `export`, and use `require` for `import`",
            ),
        };
        tr!(
            locale,
            "사이트에서는 컴파일되지 않습니다: {remedy}",
            "the site would refuse this file: {remedy}"
        )
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Warning {
    Site(SiteObjection),
    /// The problem came from this README.
    OnlyExamples(PathBuf),
    RoundedIntegers,
}

impl Warning {
    pub fn describe(&self, locale: Locale) -> String {
        match self {
            Warning::Site(objection) => objection.describe(locale),
            Warning::OnlyExamples(readme) => {
                let readme = readme.display();
                tr!(
                    locale,
                    "{readme}의 입출력 예만 채점했습니다",
                    "only the examples in {readme} were judged"
                )
            }
            Warning::RoundedIntegers => tr!(
                locale,
                "입력에 2^53을 넘는 정수가 있어 JavaScript의 Number로는 반올림되어 전달됩니다",
                "the input has integers beyond 2^53, which arrive rounded as JavaScript numbers",
            ),
        }
    }
}

/// Why a submission's verdict is a compile error.
#[derive(Clone, Debug)]
pub enum Refusal {
    /// The compiler's own words.
    Compiler(String),
    /// No `solution` fits the problem; this starter code shows one that does.
    Misdeclared(String),
    /// `--strict`.
    Strict(Vec<SiteObjection>),
}

impl Refusal {
    pub fn describe(&self, locale: Locale) -> String {
        match self {
            Refusal::Compiler(output) => output.clone(),
            Refusal::Misdeclared(starter) => tr!(
                locale,
                "이 문제에 맞는 `solution`을 찾지 못했습니다. 다음과 같이 선언하세요:\n\n{starter}",
                "found no `solution` that fits this problem. Declare it like this:\n\n{starter}",
            ),
            Refusal::Strict(objections) => {
                objections.iter().map(|objection| objection.describe(locale) + "\n").collect()
            }
        }
    }
}
