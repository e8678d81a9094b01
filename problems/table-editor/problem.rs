use crate::kit::*;

programs!(reference, generator, validator);

fn reference(n: usize, k: usize, cmd: Vec<String>) -> String {
    edit(n, k, &cmd).unwrap_or_default()
}

/// `None` if a command is malformed or cannot be carried out.
fn edit(n: usize, mut cursor: usize, cmd: &[String]) -> Option<String> {
    let mut rows: BTreeSet<usize> = (0..n).collect();
    let (mut deleted, mut moves_left) = (Vec::new(), 1_000_000_usize);
    for command in cmd {
        if command == "C" {
            deleted.push(rows.take(&cursor)?);
            cursor = *rows.range(cursor..).next().or(rows.last())?;
        } else if command == "Z" {
            rows.insert(deleted.pop()?);
        } else {
            let (direction, count) = command.split_once(' ')?;
            let steps =
                count.parse().ok().filter(|&steps| steps <= 300_000 && !count.starts_with('0'))?;
            moves_left = moves_left.checked_sub(steps)?;
            cursor = *match direction {
                "U" => rows.range(..=cursor).nth_back(steps)?,
                "D" => rows.range(cursor..).nth(steps)?,
                _ => return None,
            };
        }
    }
    let mut marks = vec!['O'; n];
    deleted.into_iter().for_each(|row| marks[row] = 'X');
    Some(marks.into_iter().collect())
}

/// `size` rows and up to as many commands. Places here count only the rows that are left.
fn generator(rng: Rng, size: usize, _shape: String) -> (usize, usize, Vec<String>) {
    let n = size.clamp(5, 1_000_000);
    let k = rng.count(0..=if n < 100 { n - 1 } else { n / 10 });
    let (mut place, mut deleted, mut cmd) = (k, Vec::new(), Vec::new());
    while cmd.len() < size.min(200_000) {
        let last = n - 1 - deleted.len();
        if last > 0 && rng.chance(0.35) {
            deleted.push(place);
            place = place.min(last - 1);
            cmd.push("C".to_owned());
        } else if let Some(restored) = deleted.pop_if(|_| rng.chance(0.45)) {
            place += usize::from(restored <= place);
            cmd.push("Z".to_owned());
        } else {
            let target = rng.count(place.saturating_sub(5)..=last.min(place + 5));
            let direction = if target < place { 'U' } else { 'D' };
            cmd.extend(
                (target != place).then(|| format!("{direction} {}", target.abs_diff(place))),
            );
            place = target;
        }
    }
    (n, k, cmd)
}

fn validator(n: usize, k: usize, cmd: Vec<String>) -> bool {
    edit(n, k, &cmd).is_some()
}
