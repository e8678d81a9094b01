use crate::kit::*;

programs!(reference);

fn reference(land: Vec<[i64; 4]>) -> i64 {
    let descend = |above: [i64; 4], row: [i64; 4]| {
        let mut ranked = above;
        ranked.sort_unstable();
        let [.., second, first] = ranked;
        std::array::from_fn(|column| {
            row[column] + if above[column] == first { second } else { first }
        })
    };
    land.into_iter().fold([0; 4], descend).into_iter().fold(0, i64::max)
}
