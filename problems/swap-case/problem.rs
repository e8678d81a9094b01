use crate::kit::*;

programs!(reference);

fn reference(my_string: String) -> String {
    // The two cases of an ASCII letter differ in one bit.
    my_string.bytes().map(|letter| char::from(letter ^ 0x20)).collect()
}
