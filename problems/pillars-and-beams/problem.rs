use crate::kit::*;

programs!(reference, generator, validator);

const PILLAR: i64 = 0;
const BEAM: i64 = 1;

type Frame = BTreeSet<[i64; 3]>;

fn supported(frame: &Frame, [x, y, kind]: [i64; 3]) -> bool {
    let pillar_under = |x| frame.contains(&[x, y - 1, PILLAR]);
    let beam = |x| frame.contains(&[x, y, BEAM]);
    match kind {
        PILLAR => y == 0 || pillar_under(x) || beam(x - 1) || beam(x),
        _ => pillar_under(x) || pillar_under(x + 1) || (beam(x - 1) && beam(x + 1)),
    }
}

/// Adds the piece or, if it is there, removes it, unless that leaves one unsupported.
fn toggle(frame: &mut Frame, piece: [i64; 3]) {
    let stays = match frame.remove(&piece) {
        true => !frame.iter().all(|&other| supported(frame, other)),
        false => supported(frame, piece),
    };
    if stays {
        frame.insert(piece);
    }
}

fn fits(n: i64, [x, y, kind]: [i64; 3]) -> bool {
    if kind == PILLAR { y < n } else { x < n && y > 0 }
}

fn reference(_n: i64, build_frame: Vec<[i64; 4]>) -> Vec<[i64; 3]> {
    let mut frame = Frame::new();
    build_frame.into_iter().for_each(|[x, y, kind, _]| toggle(&mut frame, [x, y, kind]));
    frame.into_iter().collect()
}

/// `size` steps, most of which touch the frame. A `crowded` wall is the smallest.
fn generator(rng: Rng, size: usize, shape: String) -> (i64, Vec<[i64; 4]>) {
    let n = if shape == "crowded" { 5 } else { (size as i64 / 10).clamp(5, 100) };
    let (mut frame, mut steps) = (Frame::new(), Vec::new());
    while steps.len() < size.min(1000) {
        let piece @ [x, y, kind] = [rng.int(0..=n), rng.int(0..=n), rng.int(PILLAR..=BEAM)];
        let adding = !frame.contains(&piece);
        let share = match (adding, supported(&frame, piece)) {
            (true, true) => 1.0,
            (true, false) => 0.5 / n as f64,
            (false, _) => 0.4,
        };
        if fits(n, piece) && rng.chance(share) {
            steps.push([x, y, kind, adding.into()]);
            toggle(&mut frame, piece);
        }
    }
    (n, steps)
}

fn validator(n: i64, build_frame: Vec<[i64; 4]>) -> bool {
    let mut frame = Frame::new();
    build_frame.into_iter().all(|[x, y, kind, adding]| {
        let piece = [x, y, kind];
        let valid = fits(n, piece) && frame.contains(&piece) == (adding == 0);
        toggle(&mut frame, piece);
        valid
    })
}
