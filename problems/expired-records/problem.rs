use crate::kit::*;

programs!(reference, generator, validator);

const MONTH: i64 = 28;
const YEAR: i64 = 12 * MONTH;
const LAST_DAY: i64 = 23 * YEAR - 1;

fn reference(today: String, terms: Vec<String>, privacies: Vec<String>) -> Vec<usize> {
    expired(&today, &terms, &privacies).unwrap_or_default()
}

/// `None` if the input breaks a rule.
fn expired(today: &str, terms: &[String], privacies: &[String]) -> Option<Vec<usize>> {
    let today = day(today)?;
    let months: BTreeMap<_, _> = terms.iter().filter_map(|text| term(text)).collect();
    let mut numbers = Vec::new();
    for (number, record) in (1..).zip(privacies) {
        let (collected, kind) = record.split_once(' ')?;
        let collected = day(collected).filter(|day| *day <= today)?;
        if collected + MONTH * months.get(kind)? <= today {
            numbers.push(number);
        }
    }
    (months.len() == terms.len()).then_some(numbers)
}

fn term(text: &str) -> Option<(&str, i64)> {
    let (kind, digits) = text.split_once(' ')?;
    let months = digits.parse().ok().filter(|months| (1..=100).contains(months))?;
    (kind.len() == 1 && UPPER.contains(kind) && !digits.starts_with('0')).then_some((kind, months))
}

/// Days are counted from 2000.01.01.
fn date(day: i64) -> String {
    format!("{}.{:02}.{:02}", 2000 + day / YEAR, day % YEAR / MONTH + 1, day % MONTH + 1)
}

fn day(text: &str) -> Option<i64> {
    let parts: Vec<i64> = text.split('.').filter_map(|part| part.parse().ok()).collect();
    let [year, month, day] = parts[..] else { return None };
    let day = (year - 2000) * YEAR + (month - 1) * MONTH + day - 1;
    ((0..=LAST_DAY).contains(&day) && date(day) == text).then_some(day)
}

/// `size` records, which expire within a day, a month or years of today.
fn generator(rng: Rng, size: usize, _shape: String) -> (String, Vec<String>, Vec<String>) {
    let today = rng.int(100 * MONTH..=LAST_DAY);
    let kinds = rng.distinct_words(rng.count(1..=size.min(20)), 1..=1, UPPER);
    let terms: Vec<_> = kinds.iter().zip(rng.ints(20, 1..=100)).collect();
    let record = |is_surely_expired: bool| {
        let (kind, months) = rng.pick(&terms);
        let reach = rng.pick(&[1, MONTH, 10 * YEAR]);
        let days_left = rng.int(-reach..=if is_surely_expired { 0 } else { reach });
        format!("{} {kind}", date((today + days_left - MONTH * months).clamp(0, today - 1)))
    };
    let privacies = rng.shuffled((0..size.min(100)).map(|index| record(index == 0)));
    let terms = terms.iter().map(|(kind, months)| format!("{kind} {months}")).collect();
    (date(today), terms, privacies)
}

fn validator(today: String, terms: Vec<String>, privacies: Vec<String>) -> bool {
    expired(&today, &terms, &privacies).is_some_and(|numbers| !numbers.is_empty())
}
