use crate::kit::*;

programs!(reference);

fn reference(my_string: String, indices: Vec<usize>) -> String {
    let kept = my_string.char_indices().filter(|(index, _)| !indices.contains(index));
    kept.map(|(_, letter)| letter).collect()
}
