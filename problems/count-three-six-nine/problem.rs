use crate::kit::*;

programs!(reference);

fn reference(order: i64) -> usize {
    order.to_string().matches(['3', '6', '9']).count()
}
