use crate::kit::*;

programs!(reference);

fn reference(nums: Vec<usize>) -> usize {
    let is_prime = sieve(3000);
    let pairs = (0..nums.len()).flat_map(|j| (0..j).map(move |i| (i, j)));
    let thirds = |(i, j): (usize, usize)| {
        nums[j + 1..].iter().filter(|&third| is_prime[nums[i] + nums[j] + third]).count()
    };
    pairs.map(thirds).sum()
}
