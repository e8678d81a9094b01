use crate::kit::*;

programs!(reference);

fn reference(my_string: String) -> String {
    my_string.replace(['a', 'e', 'i', 'o', 'u'], "")
}
