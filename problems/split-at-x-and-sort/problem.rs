use crate::kit::*;

programs!(reference);

fn reference(my_string: String) -> Vec<String> {
    sorted(my_string.split('x').filter(|piece| !piece.is_empty()).map(str::to_owned))
}
