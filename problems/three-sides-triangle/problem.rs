use crate::kit::*;

programs!(reference);

fn reference(sides: [i64; 3]) -> i64 {
    let perimeter: i64 = sides.iter().sum();
    if sides.iter().all(|side| 2 * side < perimeter) { 1 } else { 2 }
}
