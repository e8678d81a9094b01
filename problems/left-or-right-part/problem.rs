use crate::kit::*;

programs!(reference);

fn reference(str_list: Vec<String>) -> Vec<String> {
    match str_list.iter().position(|key| key == "l" || key == "r") {
        Some(at) if str_list[at] == "l" => str_list[..at].to_vec(),
        Some(at) => str_list[at + 1..].to_vec(),
        None => Vec::new(),
    }
}
