use crate::kit::*;

programs!(reference, validator);

fn reference(bin1: String, bin2: String) -> String {
    let value = |bits: &str| bits.bytes().fold(0, |high, bit| 2 * high + u32::from(bit - b'0'));
    format!("{:b}", value(&bin1) + value(&bin2))
}

fn validator(bin1: String, bin2: String) -> bool {
    [bin1, bin2].iter().all(|bits| bits == "0" || bits.starts_with('1'))
}
