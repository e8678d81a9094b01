use crate::kit::*;

programs!(reference);

fn reference(mode_type: String, humidity: i64, val_set: i64) -> i64 {
    match mode_type.as_str() {
        "auto" => (5 - humidity / 10).max(0),
        "target" if humidity < val_set => 3,
        "target" => 1,
        _ => i64::from(humidity < val_set),
    }
}
