use crate::kit::*;

programs!(reference);

fn reference(my_string: String, n: usize) -> String {
    my_string[..n].to_owned()
}
