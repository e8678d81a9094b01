use crate::kit::*;

programs!(reference, generator, validator);

type Names = Vec<String>;

fn reference(enroll: Names, referral: Names, seller: Names, amount: Vec<i64>) -> Vec<i64> {
    let index: BTreeMap<&String, usize> = enroll.iter().zip(0..).collect();
    let mut kept = vec![0; enroll.len()];
    for (name, count) in seller.iter().zip(amount) {
        let chain = std::iter::successors(index.get(name), |&&member| index.get(&referral[member]));
        for (&member, divisor) in chain.zip([1, 10, 100, 1000, 10_000]) {
            kept[member] += 100 * count / divisor - 10 * count / divisor;
        }
    }
    kept
}

/// `size` sales by as many members as allowed, who may form one `chain`.
fn generator(rng: Rng, size: usize, shape: String) -> (Names, Names, Names, Vec<i64>) {
    let enroll = rng.distinct_words(size.min(10_000), 2..=10, LOWER);
    let referrer = |member: usize| match shape.as_str() {
        _ if member == 0 => "-".to_owned(),
        "chain" => enroll[member - 1].clone(),
        _ if rng.chance(0.1) => "-".to_owned(),
        _ => rng.pick(&enroll[..member]),
    };
    let referral = (0..enroll.len()).map(referrer).collect();
    let sales = size.min(100_000);
    let seller = (0..sales).map(|_| rng.pick(&enroll)).collect();
    (enroll, referral, seller, rng.ints(sales, 1..=100))
}

fn validator(enroll: Names, referral: Names, _seller: Names, _amount: Vec<i64>) -> bool {
    let mut known = BTreeSet::from(["-"]);
    enroll
        .iter()
        .zip(&referral)
        .all(|(name, referrer)| known.contains(referrer.as_str()) && known.insert(name))
}
