//! Boards as one SVG picture.

use std::io::{self, Write};

use solver::Board;

/// A picture states its size first, so this many boards are found before it starts.
const SIZED_BOARDS: usize = 1000;
const BOARDS_ACROSS: usize = 4;
const PIXELS_PER_SQUARE: usize = 24;

/// A unit square holds a crown, and a 2 × 2 tile the chequer.
const SHAPES: &str = r##"<defs>
<path id="queen" fill="#222" d="M.24 .82h.52v-.1l.1-.42-.22.24L.5.16.36.54.14.3l.1.42z"/>
<pattern id="squares" width="2" height="2" patternUnits="userSpaceOnUse">
<rect width="2" height="2" fill="#f0d9b5"/><path fill="#b58863" d="M0 0h1v2h1V1H0z"/>
</pattern>
</defs>"##;

pub(crate) fn write_sheet(
    out: &mut impl Write,
    size: usize,
    boards: impl Iterator<Item = Board>,
) -> io::Result<()> {
    let mut boards = boards.peekable();
    let first: Vec<_> = boards.by_ref().take(SIZED_BOARDS).collect();
    let pitch = size + 1;
    let pixels = |boards: usize| (boards * pitch + 1) * PIXELS_PER_SQUARE;

    let width = pixels(first.len().min(BOARDS_ACROSS));
    write!(out, r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}""#)?;
    if boards.peek().is_none() {
        write!(out, r#" height="{}""#, pixels(first.len().div_ceil(BOARDS_ACROSS)))?;
    } else {
        crate::tell(
            "note",
            &format!(
                "a picture of over {SIZED_BOARDS} boards states no height; --limit makes one that viewers show whole"
            ),
        );
    }
    writeln!(out, ">\n{SHAPES}\n<g transform=\"scale({PIXELS_PER_SQUARE})\">")?;
    for (index, board) in first.into_iter().chain(boards).enumerate() {
        let (left, top) = (index % BOARDS_ACROSS * pitch + 1, index / BOARDS_ACROSS * pitch + 1);
        writeln!(out, r#"<g transform="translate({left} {top})">{}</g>"#, draw(&board))?;
    }
    writeln!(out, "</g>\n</svg>")
}

fn draw(board: &Board) -> String {
    let size = board.columns().len();
    let names: Vec<_> = board.queens().map(|queen| queen.to_string()).collect();
    let mut shapes = format!("<title>{}</title>", names.join(" "));
    // Flipped, so that the dark a1 is at the bottom left for every size.
    shapes += &format!(
        r#"<rect width="{size}" height="{size}" fill="url(#squares)" transform="matrix(1 0 0 -1 0 {size})"/>"#
    );
    for queen in board.queens() {
        shapes += &format!(
            r##"<use href="#queen" x="{}" y="{}"/>"##,
            queen.column(),
            size - 1 - queen.row()
        );
    }
    shapes
}
