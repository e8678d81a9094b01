use crate::kit::*;

programs!(reference);

fn reference(sizes: Vec<[i64; 2]>) -> i64 {
    let fit =
        |(long, short): (i64, i64), [w, h]: [i64; 2]| (long.max(w).max(h), short.max(w.min(h)));
    let (long, short) = sizes.into_iter().fold((0, 0), fit);
    long * short
}
