use crate::kit::*;

programs!(reference);

fn reference(str: String) -> String {
    str
}
