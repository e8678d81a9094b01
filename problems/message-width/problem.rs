use crate::kit::*;

programs!(reference);

fn reference(message: String) -> usize {
    2 * message.len()
}
