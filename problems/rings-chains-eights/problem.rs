use crate::kit::*;

programs!(reference, generator, validator);

/// Each node's successors and predecessors.
type Links = BTreeMap<usize, [Vec<usize>; 2]>;

/// Which place in the answer counts the part with these nodes.
fn kind(links: &Links, part: &[usize]) -> Option<usize> {
    let degrees = part.iter().map(|node| (links[node].each_ref().map(Vec::len), node));
    match sorted(degrees.filter(|(degrees, _)| *degrees != [1, 1]))[..] {
        [] => Some(1),
        [([0, 0], _)] | [([0, 1], _), ([1, 0], _)] => Some(2),
        [([2, 2], centre)] => {
            let walk =
                std::iter::successors(links[centre][0].first(), |node| links[node][0].first());
            let others = walk.take_while(|&node| node != centre).count();
            (others > 0 && part.len() == 2 * others + 1).then_some(3)
        }
        _ => None,
    }
}

/// `None` unless the graph is made as the statement says.
fn survey(edges: Vec<[usize; 2]>) -> Option<[usize; 4]> {
    let mut links = Links::new();
    for [from, to] in edges {
        links.entry(from).or_default()[0].push(to);
        links.entry(to).or_default()[1].push(from);
    }
    let (&hub, _) = links.iter().find(|(_, [out, into])| out.len() > 1 && into.is_empty())?;
    let [entries, _] = links.remove(&hub)?;
    let (mut answer, mut seen) = ([hub, 0, 0, 0], BTreeSet::new());
    links.values_mut().for_each(|[_, into]| into.retain(|&from| from != hub));
    for entry in entries {
        let (mut part, mut stack) = (Vec::new(), vec![entry]);
        while let Some(node) = stack.pop() {
            if seen.insert(node) {
                part.push(node);
                stack.extend(links[&node].iter().flatten());
            }
        }
        answer[kind(&links, &part).filter(|_| !part.is_empty())?] += 1;
    }
    (seen.len() == links.len()).then_some(answer)
}

fn reference(edges: Vec<[usize; 2]>) -> [usize; 4] {
    survey(edges).unwrap_or_default()
}

/// About `size` nodes, in small parts or a few `long` ones.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<[usize; 2]>,) {
    let size = size.min(300_000);
    let longest = if shape == "long" { size.div_ceil(4) } else { 3 };
    let (mut edges, mut nodes, mut parts) = (Vec::new(), 1, 0);
    while nodes < size || parts < 2 {
        let (first, length) = (nodes, rng.count(1..=longest));
        let after = |skipped: usize| Vec::from_iter(first + skipped + 1..=first + skipped + length);
        let walk = match rng.pick(&["ring", "chain", "eight"]) {
            "ring" => (first..first + length).chain([first]).collect(),
            "chain" => (first..first + length).collect(),
            _ => [vec![], after(0), after(length), vec![]].join(&first),
        };
        nodes += BTreeSet::from_iter(&walk).len();
        parts += 1;
        edges.extend(walk.windows(2).map(|pair| [pair[0], pair[1]]));
        edges.push([0, rng.pick(&walk)]);
    }
    let numbers = rng.shuffled(1..=nodes);
    (rng.shuffled(edges.into_iter().map(|edge| edge.map(|node| numbers[node]))),)
}

fn validator(edges: Vec<[usize; 2]>) -> bool {
    survey(edges).is_some()
}
