//! Where a wrong list or string first parts from the right one, in a few lines however long it is.

#[derive(Clone, Debug, PartialEq)]
pub struct Difference {
    /// Indices from the outside in; the last can be a character's.
    pub path: Vec<usize>,
    /// Whether it lies in a program's output. The path is then a line and a column, from 0.
    pub is_in_output: bool,
    /// Whether both lists were sorted first, as their order is free.
    pub is_sorted: bool,
    /// Outermost first.
    pub lengths: Vec<UnequalLengths>,
    pub lines: Vec<DiffLine>,
}

/// A list or string on the way to a difference that is too long or too short.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct UnequalLengths {
    /// How many indices of the path lead to it.
    pub depth: usize,
    pub expected: usize,
    pub actual: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum DiffLine {
    /// An element after its index, or a stretch of a string.
    Item { side: Side, index: Option<usize>, text: String },
    /// More follows than is shown.
    Gap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Both,
    Expected,
    Actual,
}
