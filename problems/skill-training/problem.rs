use crate::kit::*;

programs!(reference, generator);

fn reference(alp: usize, cop: usize, mut problems: Vec<[usize; 5]>) -> usize {
    let goal = [0, 1].map(|skill| problems.iter().map(|row| row[skill]).fold(0, usize::max));
    problems.extend([[0, 0, 1, 0, 1], [0, 0, 0, 1, 1]]);
    let capped = |alp: usize, cop: usize| [alp.min(goal[0]), cop.min(goal[1])];
    let mut settled = vec![vec![false; goal[1] + 1]; goal[0] + 1];
    let mut heap = BinaryHeap::from([(Reverse(0), capped(alp, cop))]);
    while let Some((Reverse(time), [alp, cop])) = heap.pop() {
        if [alp, cop] == goal {
            return time;
        }
        if !std::mem::replace(&mut settled[alp][cop], true) {
            for &[alp_req, cop_req, alp_rwd, cop_rwd, cost] in &problems {
                if alp >= alp_req && cop >= cop_req {
                    heap.push((Reverse(time + cost), capped(alp + alp_rwd, cop + cop_rwd)));
                }
            }
        }
    }
    unreachable!("studying reaches any goal")
}

/// `size` problems, with the accuracy cases' numbers or `wide` ones. The first is an easy one.
fn generator(rng: Rng, size: usize, shape: String) -> (usize, usize, Vec<[usize; 5]>) {
    let (skill, reward, cost) = if shape == "wide" { (150, 30, 40) } else { (20, 5, 5) };
    let problem = |index| {
        let need = if index == 0 { skill / 4 } else { skill };
        [0..=need, 0..=need, 0..=reward, 0..=reward, 1..=cost].map(|range| rng.count(range))
    };
    let problems = rng.shuffled((0..size.min(100)).map(problem));
    (rng.count(0..=skill / 4), rng.count(0..=skill / 4), problems)
}
