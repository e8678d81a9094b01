use crate::kit::*;

programs!(reference);

fn reference(n: usize, costs: Vec<[usize; 3]>) -> usize {
    let mut is_joined: Vec<bool> = (0..n).map(|island| island == 0).collect();
    let mut total = 0;
    while let Some(&[a, b, cost]) = costs
        .iter()
        .filter(|&&[a, b, _]| is_joined[a] != is_joined[b])
        .min_by_key(|bridge| bridge[2])
    {
        (is_joined[a], is_joined[b]) = (true, true);
        total += cost;
    }
    total
}
