use crate::kit::*;

programs!(reference);

fn reference(my_string: String, alp: String) -> String {
    my_string.replace(&alp, &alp.to_uppercase())
}
