use crate::kit::*;

programs!(reference);

fn reference(s: String) -> usize {
    let (mut letters, mut pieces) = (s.chars(), 0);
    while let Some(first) = letters.next() {
        pieces += 1;
        let (mut same, mut others) = (1, 0);
        for letter in letters.by_ref() {
            *(if letter == first { &mut same } else { &mut others }) += 1;
            if same == others {
                break;
            }
        }
    }
    pieces
}
