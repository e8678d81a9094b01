use crate::kit::*;

programs!(reference);

fn reference(emergency: Vec<i64>) -> Vec<usize> {
    let rank = |value| emergency.iter().filter(|&other| other >= value).count();
    emergency.iter().map(rank).collect()
}
