use crate::kit::*;

programs!(reference);

fn reference(strlist: Vec<String>) -> Vec<usize> {
    strlist.iter().map(String::len).collect()
}
