use crate::kit::*;

programs!(reference);

fn reference(num_list: Vec<i64>) -> Vec<i64> {
    sorted(num_list)[..5].to_vec()
}
