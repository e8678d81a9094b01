use crate::kit::*;

programs!(reference);

fn reference(order: Vec<String>) -> usize {
    let lattes = order.iter().filter(|drink| drink.contains("latte")).count();
    5000 * lattes + 4500 * (order.len() - lattes)
}
