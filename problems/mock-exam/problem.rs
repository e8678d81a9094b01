use crate::kit::*;

programs!(reference, validator);

const PATTERNS: [&[i64]; 3] =
    [&[1, 2, 3, 4, 5], &[2, 1, 2, 3, 2, 4, 2, 5], &[3, 3, 1, 1, 2, 2, 4, 4, 5, 5]];

fn reference(answers: Vec<i64>) -> Vec<usize> {
    let scores = scores(&answers);
    (1..=3).filter(|student| scores.iter().all(|&other| other <= scores[student - 1])).collect()
}

fn scores(answers: &[i64]) -> [usize; 3] {
    PATTERNS.map(|pattern| pattern.iter().cycle().zip(answers).filter(|(a, b)| a == b).count())
}

fn validator(answers: Vec<i64>) -> bool {
    scores(&answers) != [0; 3]
}
