use crate::kit::*;

programs!(reference, validator);

fn reference(mut s: String) -> [usize; 2] {
    let (mut rounds, mut zeros) = (0, 0);
    while s != "1" {
        rounds += 1;
        zeros += s.matches('0').count();
        s = format!("{:b}", s.matches('1').count());
    }
    [rounds, zeros]
}

fn validator(s: String) -> bool {
    s.contains('1')
}
