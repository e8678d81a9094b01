use crate::kit::*;

programs!(reference);

fn reference(numbers: Vec<i64>) -> String {
    let mut groups: Vec<_> =
        tally(numbers).into_iter().map(|(number, count)| (number.to_string(), count)).collect();
    groups.sort_by(|(a, _), (b, _)| format!("{b}{a}").cmp(&format!("{a}{b}")));
    let digits: String = groups.iter().map(|(text, count)| text.repeat(*count)).collect();
    if digits.starts_with('0') { "0".to_owned() } else { digits }
}
