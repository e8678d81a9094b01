use crate::kit::*;

programs!(reference, generator, validator);

const PEOPLE: &str = "ACFJMNRT";

/// Two people, the sign and the number that their gap is compared with.
type Condition = (usize, usize, char, usize);

fn parse(text: &str) -> Option<Condition> {
    let [a, '~', b, sign @ ('<' | '=' | '>'), digit] = text.chars().collect::<Vec<_>>()[..] else {
        return None;
    };
    (a != b).then_some((PEOPLE.find(a)?, PEOPLE.find(b)?, sign, digit.to_digit(10)? as usize))
}

/// The sign that is true of the gap between two places.
fn true_sign(a: usize, b: usize, number: usize) -> char {
    ['<', '=', '>'][((a.abs_diff(b) - 1).cmp(&number) as i8 + 1) as usize]
}

fn orders(places: &mut [usize], fixed: usize, conditions: &[Condition]) -> usize {
    if fixed == places.len() {
        let holds =
            |&(a, b, sign, number): &Condition| true_sign(places[a], places[b], number) == sign;
        return conditions.iter().all(holds).into();
    }
    let mut count = 0;
    for other in fixed..places.len() {
        places.swap(fixed, other);
        count += orders(places, fixed + 1, conditions);
        places.swap(fixed, other);
    }
    count
}

fn reference(_n: usize, data: Vec<String>) -> usize {
    let conditions: Vec<_> = data.iter().filter_map(|text| parse(text)).collect();
    orders(&mut [0, 1, 2, 3, 4, 5, 6, 7], 0, &conditions)
}

/// Conditions that one hidden order meets. Many others meet the `loose` ones too.
fn generator(rng: Rng, size: usize, shape: String) -> (usize, Vec<String>) {
    let line = rng.shuffled(PEOPLE.chars());
    let condition = |_| {
        let pair = rng.sample(&[0, 1, 2, 3, 4, 5, 6, 7], 2);
        let (a, b) = (pair[0], pair[1]);
        let number = if shape == "loose" { 6 } else { rng.count(0..=6) };
        format!("{}~{}{}{number}", line[a], line[b], true_sign(a, b, number))
    };
    let n = size.min(100);
    (n, (0..n).map(condition).collect())
}

fn validator(_n: usize, data: Vec<String>) -> bool {
    data.iter().all(|text| parse(text).is_some())
}
