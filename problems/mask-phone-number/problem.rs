use crate::kit::*;

programs!(reference);

fn reference(phone_number: String) -> String {
    let (hidden, shown) = phone_number.split_at(phone_number.len() - 4);
    "*".repeat(hidden.len()) + shown
}
