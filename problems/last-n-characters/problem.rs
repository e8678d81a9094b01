use crate::kit::*;

programs!(reference);

fn reference(my_string: String, n: usize) -> String {
    my_string[my_string.len() - n..].to_owned()
}
