use crate::kit::*;

programs!(reference);

fn reference(my_string: String, k: usize) -> String {
    my_string.repeat(k)
}
