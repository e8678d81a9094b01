use crate::kit::*;

programs!(reference);

fn reference(text: String) -> Vec<String> {
    let pieces = text.split(['a', 'b', 'c']).filter(|piece| !piece.is_empty());
    let pieces: Vec<String> = pieces.map(String::from).collect();
    if pieces.is_empty() { vec!["EMPTY".to_owned()] } else { pieces }
}
