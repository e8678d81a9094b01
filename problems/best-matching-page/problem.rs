use crate::kit::*;

programs!(reference, generator, validator);

const OPENING: &str = "<html>\n<head>\n  <meta charset=\"utf-8\">\n  ";
const ADDRESS_TAG: &str = "<meta property=\"og:url\" content=\"";
const CLOSING: &str = "\n</body>\n</html>";

struct Page<'a> {
    address: &'a str,
    links: Vec<&'a str>,
    base: usize,
}

fn occurrences(word: &str, text: &str) -> usize {
    let words = text.split(|letter: char| !letter.is_ascii_alphabetic());
    words.filter(|other| other.eq_ignore_ascii_case(word)).count()
}

fn is_address(text: &str) -> bool {
    let allowed = |letter: char| letter.is_ascii_alphanumeric() || "./-".contains(letter);
    text.strip_prefix("https://").is_some_and(|rest| !rest.is_empty() && rest.chars().all(allowed))
}

/// `None` if the page breaks a rule of the statement.
fn parse<'a>(word: &str, html: &'a str) -> Option<Page<'a>> {
    let (head, body) = html.strip_suffix(CLOSING)?.split_once("\n<body>\n")?;
    let (before, rest) = head.strip_prefix("<html")?.split_once('>')?.1.split_once(ADDRESS_TAG)?;
    let (address, after) = rest.split_once("\"/>")?;
    let mut pieces = body.split("<a href=\"");
    let (mut texts, mut links) = (vec![pieces.next()?], Vec::new());
    for piece in pieces {
        let (link, rest) = piece.split_once("\">")?;
        let (label, text) = rest.split_once("</a>")?;
        links.push(link);
        texts.extend([label, text]);
    }
    let (text, addresses) = (texts.join(" "), [&links[..], &[address]].concat());
    let base = occurrences(word, &text);
    let valid = html.is_ascii()
        && before.split_whitespace().eq(OPENING.split_whitespace().skip(1))
        && after.trim() == "</head>"
        && !text.contains(['<', '>'])
        && base == occurrences(word, html)
        && addresses.iter().copied().all(is_address)
        && all_distinct(addresses);
    valid.then_some(Page { address, links, base })
}

/// `None` if the input is not valid.
fn best_page(word: &str, pages: &[String]) -> Option<usize> {
    let pages: Vec<Page> = pages.iter().map(|html| parse(word, html)).collect::<Option<_>>()?;
    let shares = |index: usize| {
        let address = pages[index].address;
        let sources = pages.iter().filter(move |page| page.links.contains(&address));
        sources.map(|page| page.base as f64 / page.links.len() as f64)
    };
    let total = |index: usize| pages[index].base as f64 + shares(index).sum::<f64>();
    let highest = (0..pages.len()).map(total).fold(0.0, f64::max);
    let best: Vec<usize> =
        (0..pages.len()).filter(|&index| highest - total(index) <= 1e-6).collect();
    let exact = best.len() == 1
        || best.iter().flat_map(|&index| shares(index)).all(|share| share.fract() == 0.0);
    (exact && all_distinct(pages.iter().map(|page| page.address))).then_some(best[0])
}

fn reference(word: String, pages: Vec<String>) -> usize {
    best_page(&word, &pages).unwrap_or_default()
}

/// `size` pages of the word, its near misses and links, some of which lead elsewhere.
fn generator(rng: Rng, size: usize, _shape: String) -> (String, Vec<String>) {
    let word = rng.pick(&["q", "fig", "Plum", "PEAR", "Blackcurrant"]);
    let (lower, upper) = (word.to_lowercase(), word.to_uppercase());
    let terms = [word.repeat(2), format!("{word}s"), format!("x{word}"), lower, upper, word.into()];
    let count = size.min(20);
    let addresses =
        rng.shuffled((0..count + 2).map(|number| format!("https://example.org/{number}")));
    let page = |own: &String| {
        let term = |_| rng.pick(&terms) + &rng.word(1..=1, "    \n.,_7-!");
        let mut parts: Vec<String> = (0..rng.count(0..=(3 * size).min(40))).map(term).collect();
        for link in rng.sample(&addresses, rng.count(0..=count.min(10))) {
            if link != *own {
                parts.push(format!("<a href=\"{link}\">{}</a>\n", rng.pick(&terms)));
            }
        }
        let body = rng.shuffled(parts).concat();
        format!("{OPENING}{ADDRESS_TAG}{own}\"/>\n</head>\n<body>\n{body}{CLOSING}")
    };
    loop {
        let pages: Vec<String> = addresses[..count].iter().map(page).collect();
        if pages.iter().all(|html| html.len() <= 1500) && best_page(word, &pages).is_some() {
            return (word.into(), pages);
        }
    }
}

fn validator(word: String, pages: Vec<String>) -> bool {
    best_page(&word, &pages).is_some()
}
