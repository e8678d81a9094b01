use crate::kit::*;

programs!(reference);

fn reference(text: String, pat: String) -> usize {
    text.as_bytes().windows(pat.len()).filter(|&window| window == pat.as_bytes()).count()
}
