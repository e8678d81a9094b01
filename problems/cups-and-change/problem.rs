use crate::kit::*;

programs!(reference);

const PRICE: i64 = 5500;

fn reference(money: i64) -> [i64; 2] {
    [money / PRICE, money % PRICE]
}
