use crate::kit::*;

programs!(reference);

fn reference(my_string: String) -> String {
    my_string.chars().map(|letter| letter.max('l')).collect()
}
