use crate::kit::*;

programs!(reference);

fn reference(n: usize) -> String {
    if n == 0 { String::new() } else { reference((n - 1) / 3) + ["1", "2", "4"][(n - 1) % 3] }
}
