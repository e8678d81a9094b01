//! Draws the rows of a query's tables, rich in ties, repeats and `NULL`s.

use crate::problem::{Column, ColumnType, Query, Span, Supply, Table, Tie, collated};
use crate::random::Rng;
use crate::value::Value;

type Row = Vec<Value>;

const NULLS: f64 = 0.15;
const ORPHANS: f64 = 0.25;
/// How often a row is drawn again before it is given up as a repeat of a key.
const ATTEMPTS: usize = 20;

/// The largest table has from half of `size` to `size` rows. The rules usually hold, but check them.
pub fn tables(query: &Query, rng: &Rng, size: usize, has_many_ties: bool) -> Vec<Value> {
    let likeness = if has_many_ties { 0.8 } else { 0.4 };
    let mut tables: Vec<Vec<Row>> = Vec::new();
    for table in &query.tables {
        let most = ((size as f64 * table.share).ceil() as usize).clamp(1, Table::MOST_ROWS);
        let starts = match table.every.is_empty() {
            true => vec![Vec::new(); rng.count(most.div_ceil(2)..=most)],
            false => rng.shuffled(combinations(table, &tables)),
        };
        let mut drawer = Drawer { table, rng, earlier: &tables, rows: Vec::new(), likeness };
        starts.iter().take(Table::MOST_ROWS).for_each(|start| drawer.add_row(start));
        tables.push(drawer.rows);
    }
    let shuffled = |rows: Vec<Row>| Value::List(rng.shuffled(rows.into_iter().map(Value::List)));
    tables.into_iter().map(shuffled).collect()
}

/// The values of the columns `every`, for each row.
fn combinations(table: &Table, earlier: &[Vec<Row>]) -> Vec<Row> {
    table.every.iter().fold(vec![Vec::new()], |starts, index| {
        let values = match &table.columns[*index] {
            Column { tie: Some(Tie::References { table, column, .. }), .. } => {
                earlier[*table].iter().map(|row| row[*column].clone()).collect()
            }
            column => column.one_of.clone(),
        };
        let longer = |start: &Row| -> Vec<Row> {
            values.iter().map(|value| [start, std::slice::from_ref(value)].concat()).collect()
        };
        starts.iter().flat_map(longer).take(Table::MOST_ROWS).collect()
    })
}

struct Drawer<'a> {
    table: &'a Table,
    rng: &'a Rng,
    earlier: &'a [Vec<Row>],
    rows: Vec<Row>,
    /// How often a row takes after an earlier one.
    likeness: f64,
}

impl Drawer<'_> {
    fn add_row(&mut self, start: &[Value]) {
        let is_new = |row: &Row| {
            self.table.keys().all(|key| {
                let own = collated(row, &key);
                key.iter().any(|index| row[*index] == Value::Null)
                    || self.rows.iter().all(|other| collated(other, &key) != own)
            })
        };
        let row = (0..ATTEMPTS).filter_map(|_| self.row(start)).find(is_new);
        self.rows.extend(row);
    }

    fn row(&self, start: &[Value]) -> Option<Row> {
        let Drawer { table, rng, rows, .. } = self;
        let has_twin = !rows.is_empty() && rng.chance(self.likeness);
        let twin = has_twin.then(|| &rows[rng.count(0..=rows.len() - 1)]);
        let mut row = Row::new();
        for (index, column) in table.columns.iter().enumerate() {
            let twin = twin.filter(|_| !column.is_distinct && rng.chance(0.6));
            let cell = match table.every.iter().position(|every| *every == index) {
                Some(place) => start[place].clone(),
                None => self.cell(column, &row, twin)?,
            };
            row.push(cell);
        }
        Some(row)
    }

    /// The next cell of `row`.
    fn cell(&self, column: &Column, row: &[Value], twin: Option<&Row>) -> Option<Value> {
        let rng = self.rng;
        let columns = &self.table.columns;
        match column.tie {
            Some(Tie::Copies { via, column: copied }) => {
                let Some(Tie::References { table, column: key, .. }) = columns[via].tie else {
                    return None;
                };
                if let Some(parent) = self.rows_of(table).iter().find(|it| it[key] == row[via]) {
                    return Some(parent[copied].clone());
                }
            }
            Some(Tie::Follows(base)) => {
                let place = columns[base].one_of.iter().position(|value| *value == row[base])?;
                return column.one_of.get(place).cloned();
            }
            _ => {}
        }
        let fits =
            |twin: &&Row| !matches!(column.tie, Some(Tie::After(base)) if twin[base] != row[base]);
        if let Some(twin) = twin.filter(fits) {
            return Some(twin[row.len()].clone());
        }
        if column.is_nullable && rng.chance(NULLS) {
            return Some(Value::Null);
        }
        match column.tie {
            Some(Tie::References { has_orphans: true, .. }) if rng.chance(ORPHANS) => {}
            Some(Tie::References { table, column: key, .. }) => {
                let parents = self.rows_of(table);
                let Some(last) = parents.len().checked_sub(1) else {
                    return column.is_nullable.then_some(Value::Null);
                };
                // Favouring the latest rows of its own table makes a tree deep.
                let is_deep = table == self.earlier.len() && rng.chance(0.4);
                let first = if is_deep { last.saturating_sub(2) } else { 0 };
                return Some(parents[rng.count(first..=last)][key].clone());
            }
            Some(Tie::After(base)) => {
                let days = from_supply(&column.supply, ColumnType::Int, rng)?.as_integer()?;
                let base = columns[base].ty.number_of(&row[base])?;
                return column.ty.value_of(base + days * ColumnType::SECONDS_A_DAY);
            }
            _ => {}
        }
        from_supply(&column.supply, column.ty, rng)
    }

    fn rows_of(&self, table: usize) -> &[Row] {
        self.earlier.get(table).unwrap_or(&self.rows)
    }
}

fn from_supply(
    Supply { among, span, format }: &Supply,
    ty: ColumnType,
    rng: &Rng,
) -> Option<Value> {
    let Some(Span { low, high, step }) = span.filter(|_| among.is_empty() || rng.chance(0.5))
    else {
        return (!among.is_empty()).then(|| rng.pick(among));
    };
    let number = low + step * rng.int(0..=(high - low) / step);
    let Some(format) = format else { return ty.value_of(number) };
    // The number's digits fill the marks from the right, as in `010-####-####`.
    let digits = number.to_string();
    let mut digits = digits.chars().rev();
    let fill = |letter| if letter == '#' { digits.next().unwrap_or('0') } else { letter };
    let reversed: Vec<char> = format.chars().rev().map(fill).collect();
    ty.admit(&Value::String(reversed.into_iter().rev().collect()))
}
