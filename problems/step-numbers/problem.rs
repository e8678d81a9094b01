use crate::kit::*;

programs!(reference);

const STEPS: [&str; 5] = ["check", "call", "pressure", "respiration", "repeat"];

fn reference(cpr: Vec<String>) -> Vec<usize> {
    cpr.iter().map(|name| 1 + STEPS.iter().position(|step| step == name).unwrap()).collect()
}
