use crate::kit::*;

programs!(reference);

fn reference(n: usize, works: Vec<i64>) -> i64 {
    let mut heap = BinaryHeap::from(works);
    for _ in 0..n {
        if let Some(mut largest) = heap.peek_mut() {
            *largest = (*largest - 1).max(0);
        }
    }
    heap.iter().map(|left| left * left).sum()
}
