use crate::kit::*;

programs!(reference);

fn reference(names: Vec<String>) -> Vec<String> {
    names.into_iter().step_by(5).collect()
}
