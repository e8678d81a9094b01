use crate::kit::*;

programs!(reference);

fn reference(age: i64) -> String {
    age.to_string().bytes().map(|digit| char::from(digit - b'0' + b'a')).collect()
}
