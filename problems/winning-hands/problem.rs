use crate::kit::*;

programs!(reference);

fn reference(rsp: String) -> String {
    let winner = |hand| match hand {
        '0' => '5',
        '2' => '0',
        _ => '2',
    };
    rsp.chars().map(winner).collect()
}
