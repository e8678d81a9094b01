use crate::kit::*;

programs!(reference);

fn reference(picture: Vec<String>, k: usize) -> Vec<String> {
    let widen = |row: &String| row.chars().flat_map(|cell| vec![cell; k]).collect::<String>();
    picture.iter().flat_map(|row| vec![widen(row); k]).collect()
}
