use crate::kit::*;

programs!(reference, generator, validator);

const DAYS: usize = 10;

fn reference(want: Vec<String>, number: Vec<usize>, discount: Vec<String>) -> usize {
    let suffices = |days: &&[String]| {
        let on_sale = |product: &String| days.iter().filter(|&day| day == product).count();
        want.iter().zip(&number).all(|(product, &count)| on_sale(product) >= count)
    };
    discount.windows(DAYS).filter(suffices).count()
}

/// `size` days, and nine more, that go round the wanted units with a few random days among them,
/// or with none for `always`. `ten` wants ten different products.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<String>, Vec<usize>, Vec<String>) {
    let kinds = if shape == "ten" { DAYS } else { rng.count(1..=size.min(DAYS)) };
    let products = rng.distinct_words(kinds + 2, 1..=size.min(12), LOWER);
    let want = products[..kinds].to_vec();
    let extra = (kinds..DAYS).map(|_| rng.pick(&want));
    let units = rng.shuffled(want.iter().cloned().chain(extra));
    let count = |product: &String| units.iter().filter(|&unit| unit == product).count();
    let number = want.iter().map(count).collect();
    let on_sale = |day: usize| match shape != "always" && rng.chance(0.1) {
        true => rng.pick(&products),
        false => units[day % DAYS].clone(),
    };
    (want, number, (0..(size + DAYS - 1).min(100_000)).map(on_sale).collect())
}

fn validator(_want: Vec<String>, number: Vec<usize>, _discount: Vec<String>) -> bool {
    number.iter().sum::<usize>() == DAYS
}
