use crate::kit::*;

programs!(reference);

fn reference(my_string: String, index_list: Vec<usize>) -> String {
    index_list.into_iter().map(|index| &my_string[index..=index]).collect()
}
