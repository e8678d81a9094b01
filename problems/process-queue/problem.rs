use crate::kit::*;

programs!(reference);

fn reference(priorities: Vec<i64>, location: usize) -> usize {
    let mut queue: VecDeque<usize> = (0..priorities.len()).collect();
    while let Some(first) = queue.pop_front() {
        if queue.iter().any(|&other| priorities[other] > priorities[first]) {
            queue.push_back(first);
        } else if first == location {
            break;
        }
    }
    priorities.len() - queue.len()
}
