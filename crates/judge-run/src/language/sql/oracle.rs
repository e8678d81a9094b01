//! Tells a query that was written for Oracle, which the site also offers, from a wrong one.

use crate::Source;
use crate::error::{Error, Result};
use crate::language::pattern;

/// What MySQL refuses. `ROWNUM` is also what people call a column of their own.
const ONLY_ORACLE: &str = r"(?i)\b((?:TO_CHAR|TO_DATE|TO_NUMBER|NVL2?|DECODE|TRUNC|LISTAGG|BITAND|ADD_MONTHS|MONTHS_BETWEEN)\s*\(|FETCH\s+(?:FIRST|NEXT)\b|CONNECT\s+BY\b|NULLS\s+(?:FIRST|LAST)\b|MINUS\s+\(?\s*SELECT\b|ROWNUM\s*(?:[<=]|BETWEEN\b)|SYSDATE\b\s*(?:[^(\s]|$)|VARCHAR2\b|GROUP\s+BY\s*\((?:[^(),]|\([^()]*\))*,)|(\(\+\))";
const OWN_ROWNUM: &str = r#"(?i)(@|\bAS\s+|\)\s*)[`"']?ROWNUM\b"#;
/// `||` with a literal, which the code shows as `_`s, for the whole of its right side.
const JOINED_TEXT: &str = r"(?i)(\|\|)\s*_+\b\s*(?:\|\||AS\b|(?:[^\s,()]+\s*)?(?:,|\bFROM\b))";

/// For what MySQL would run without complaint, but with another meaning.
pub fn refuse_if_misread(source: &Source) -> Result<()> {
    if source.name.to_lowercase().ends_with(".oracle") {
        return Err(Error::Oracle { place: source.name.clone(), sign: ".oracle".to_owned() });
    }
    source.find(JOINED_TEXT).first().map_or(Ok(()), |sign| Err(error(source, sign.start, "`||`")))
}

/// For a query that MySQL has refused with this `complaint`.
pub fn refuse_if_marked(source: &Source, complaint: &str) -> Result<()> {
    let is_own = |sign: &str| {
        sign.to_uppercase().starts_with("ROWNUM") && pattern(OWN_ROWNUM).is_match(&source.text)
    };
    match pattern(ONLY_ORACLE).find_iter(&source.code).find(|sign| !is_own(sign.as_str())) {
        Some(sign) => {
            let words = sign.as_str().trim_end_matches(['(', '<', '=']).split_whitespace();
            let words = words.collect::<Vec<_>>().join(" ");
            Err(error(source, sign.start(), &format!("`{words}`; {complaint}")))
        }
        None => Ok(()),
    }
}

fn error(source: &Source, offset: usize, sign: &str) -> Error {
    let line = source.code[..offset].matches('\n').count() + 1;
    Error::Oracle { place: format!("{}:{line}", source.name), sign: sign.to_owned() }
}
