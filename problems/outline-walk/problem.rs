use crate::kit::*;

programs!(reference, generator, validator);

type Rectangle = [usize; 4];

/// The points of the outer boundary, anticlockwise from the leftmost rectangle's first corner.
fn outline(rectangles: &[Rectangle]) -> Vec<Cell> {
    let covers =
        |x, y| rectangles.iter().any(|r| (r[0]..r[2]).contains(&x) && (r[1]..r[3]).contains(&y));
    let start = rectangles.iter().map(|r| (r[0], r[1])).min();
    let step = |&(x, y): &Cell| {
        // The four unit squares around the point, and the step that has each on its left.
        let around = [covers(x, y), covers(x - 1, y), covers(x - 1, y - 1), covers(x, y - 1)];
        let steps = [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)];
        let way = (0..4).find(|&way| around[way] && !around[(way + 3) % 4])?;
        Some(steps[way]).filter(|&next| Some(next) != start)
    };
    std::iter::successors(start, step).collect()
}

fn reference(rectangle: Vec<Rectangle>, x: usize, y: usize, item_x: usize, item_y: usize) -> usize {
    let points = outline(&rectangle);
    let place = |wanted| points.iter().position(|&point| point == wanted).unwrap_or(0);
    let one_way = place((x, y)).abs_diff(place((item_x, item_y)));
    one_way.min(points.len() - one_way)
}

fn is_one_shape(rectangles: &[Rectangle]) -> bool {
    let overlap = |a: &Rectangle, b: &Rectangle| (0..2).all(|i| a[i] < b[i + 2] && b[i] < a[i + 2]);
    let holds = |a: &Rectangle, b: &Rectangle| (0..2).all(|i| a[i] < b[i] && b[i + 2] < a[i + 2]);
    let mut joined = vec![rectangles[0]];
    for _ in rectangles {
        joined =
            rectangles.iter().filter(|a| joined.iter().any(|b| overlap(a, b))).copied().collect();
    }
    joined.len() == rectangles.len()
        && (0..2).all(|i| all_distinct(rectangles.iter().flat_map(|r| [r[i], r[i + 2]])))
        && rectangles.iter().all(|a| overlap(a, a) && !rectangles.iter().any(|b| holds(a, b)))
}

/// Up to four rectangles, with coordinates up to `2 * size + 1`, so that sides lie close.
fn generator(
    rng: Rng,
    size: usize,
    _shape: String,
) -> (Vec<Rectangle>, usize, usize, usize, usize) {
    let coordinates = Vec::from_iter(1..=(2 * size + 1).min(50));
    loop {
        let [xs, ys] = [(); 2].map(|()| rng.sample(&coordinates, 2 * size.min(4)));
        let corners = |(x, y): (&[usize], &[usize])| {
            [x[0].min(x[1]), y[0].min(y[1]), x[0].max(x[1]), y[0].max(y[1])]
        };
        let rectangles: Vec<_> = xs.chunks(2).zip(ys.chunks(2)).map(corners).collect();
        if is_one_shape(&rectangles) {
            let ends = rng.sample(&outline(&rectangles), 2);
            return (rectangles, ends[0].0, ends[0].1, ends[1].0, ends[1].1);
        }
    }
}

fn validator(rectangle: Vec<Rectangle>, x: usize, y: usize, item_x: usize, item_y: usize) -> bool {
    let ends = [(x, y), (item_x, item_y)];
    is_one_shape(&rectangle)
        && outline(&rectangle).iter().filter(|point| ends.contains(point)).count() == 2
}
