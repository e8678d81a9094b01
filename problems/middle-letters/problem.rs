use crate::kit::*;

programs!(reference);

fn reference(s: String) -> String {
    s[(s.len() - 1) / 2..=s.len() / 2].to_owned()
}
