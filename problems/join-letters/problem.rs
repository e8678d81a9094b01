use crate::kit::*;

programs!(reference);

fn reference(arr: Vec<String>) -> String {
    arr.concat()
}
