use crate::kit::*;

programs!(reference);

fn reference(my_string: String) -> Vec<String> {
    sorted((0..my_string.len()).map(|start| my_string[start..].to_owned()))
}
