use crate::kit::*;

programs!(reference);

fn reference(my_string: String, letter: String) -> String {
    my_string.replace(&letter, "")
}
