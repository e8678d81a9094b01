use crate::kit::*;

programs!(reference);

fn reference(nickname: String) -> String {
    let name = nickname.replace('l', "I").replace('w', "vv").replace('W', "VV").replace('O', "0");
    format!("{name:o<4.8}")
}
