use crate::kit::*;

programs!(reference);

fn reference(wallet: [i64; 2], [mut width, mut height]: [i64; 2]) -> usize {
    let fits = |across, down| across <= wallet[0] && down <= wallet[1];
    let mut folds = 0;
    while !fits(width, height) && !fits(height, width) {
        (width, height) = (width.min(height), width.max(height) / 2);
        folds += 1;
    }
    folds
}
