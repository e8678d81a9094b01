use crate::kit::*;

programs!(reference);

fn reference(str_list: Vec<String>, ex: String) -> String {
    str_list.into_iter().filter(|text| !text.contains(&ex)).collect()
}
