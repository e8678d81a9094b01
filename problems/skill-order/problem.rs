use crate::kit::*;

programs!(reference, generator, validator);

fn reference(skill: String, skill_trees: Vec<String>) -> usize {
    let keeps_order = |plan: &&String| {
        let bound = plan.chars().filter(|letter| skill.contains(*letter));
        bound.zip(skill.chars()).all(|(learned, due)| learned == due)
    };
    skill_trees.iter().filter(keeps_order).count()
}

/// `size` plans. About half start out right, before they are cut short or lose a letter.
fn generator(rng: Rng, size: usize, _shape: String) -> (String, Vec<String>) {
    let letters = rng.shuffled(UPPER.chars());
    let skill = &letters[..rng.count(1..=size.min(26))];
    let plan = |_| {
        let mut plan = rng.shuffled(UPPER.chars());
        if rng.chance(0.6) {
            let bound = plan.iter_mut().filter(|letter| skill.contains(letter));
            bound.zip(skill).for_each(|(letter, due)| *letter = *due);
        }
        if rng.chance(0.5) {
            plan.remove(rng.count(0..=10));
        }
        plan.into_iter().take(rng.count(2..=26)).collect()
    };
    (skill.iter().collect(), (0..size.min(20)).map(plan).collect())
}

fn validator(_skill: String, skill_trees: Vec<String>) -> bool {
    skill_trees.iter().all(|plan| all_distinct(plan.chars()))
}
