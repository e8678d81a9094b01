use crate::kit::*;

programs!(reference);

fn reference(rny_string: String) -> String {
    rny_string.replace('m', "rn")
}
