use crate::kit::*;

programs!(reference);

fn reference(year: i64, age_type: String) -> String {
    (2030 - year + i64::from(age_type == "Korea")).to_string()
}
