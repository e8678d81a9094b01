//! One column of a schema file.

use judge_model::problem::{Column, ColumnType, Span, Supply, Table, Tie};
use judge_model::value::Value;
use judge_model::{Message, message};
use serde::Deserialize;
use toml::Spanned;

/// Far from overflow, whatever is added or multiplied in drawing.
const LARGEST_NUMBER: i64 = 1 << 46;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table with `name` and `type`")]
pub struct GivenColumn {
    pub name: Spanned<String>,
    #[serde(rename = "type")]
    ty: Option<String>,
    ko: Option<String>,
    en: Option<String>,
    nullable: Option<bool>,
    distinct: Option<bool>,
    one_of: Option<Vec<Value>>,
    among: Option<Vec<Value>>,
    between: Option<Vec<Value>>,
    step: Option<Value>,
    format: Option<String>,
    references: Option<String>,
    orphans: Option<bool>,
    copies: Option<String>,
    after: Option<String>,
    follows: Option<String>,
}

impl GivenColumn {
    pub fn override_with(&mut self, changes: GivenColumn) {
        macro_rules! replace {
            ($($key:ident)+) => { $(self.$key = changes.$key.or(self.$key.take());)+ };
        }
        replace!(ty ko en nullable distinct one_of among between step format references orphans);
        replace!(copies after follows);
    }

    /// `own` has the columns before it, and `others` are the tables before that.
    pub fn resolve(&self, name: String, own: &Table, others: &[Table]) -> Result<Column, Message> {
        let ty = self
            .ty
            .as_ref()
            .ok_or_else(|| message!("`type` 키가 빠졌습니다", "missing key `type`"))?;
        let ty: ColumnType = ty.parse()?;
        let one_of = admit_all(&self.one_of, ty)?;
        let (tie, parent) = self.tie(ty, own, others)?;
        let mut supply = self.supply(if self.after.is_some() { ColumnType::Int } else { ty })?;
        let is_empty = |supply: &Supply| supply.among.is_empty() && supply.span.is_none();
        if is_empty(&supply) {
            let own = Supply { among: one_of.clone(), ..Supply::default() };
            supply =
                parent.filter(|_| one_of.is_empty()).map_or(own, |parent| parent.supply.clone());
        }
        if is_empty(&supply) {
            return Err(message!(
                "값을 뽑을 수 있도록 `one_of`, `among`, `between` 중 하나를 적으세요",
                "give it `one_of`, `among` or `between`, for its values to be drawn from"
            ));
        }
        let is_allowed =
            |value| one_of.is_empty() || self.after.is_some() || one_of.contains(value);
        if !supply.among.iter().all(is_allowed) {
            return Err(message!(
                "`among`의 값이 `one_of`에 없습니다",
                "a value of `among` is not in `one_of`"
            ));
        }
        let is_a_tree = matches!(tie, Some(Tie::References { table, .. }) if table == others.len());
        if is_a_tree && self.nullable != Some(true) {
            return Err(message!(
                "자기 테이블을 참조하는 컬럼은 첫 행을 위해 `nullable`이어야 합니다",
                "a column that references its own table must be `nullable`, for the first row"
            ));
        }
        let [korean, english] = [&self.ko, &self.en].map(|it| it.clone().unwrap_or_default());
        let (is_nullable, is_distinct) = (self.nullable == Some(true), self.distinct == Some(true));
        let about = Message { korean, english };
        Ok(Column { name, ty, about, is_nullable, is_distinct, one_of, tie, supply })
    }

    /// With the column that it takes its values from, if any.
    fn tie<'a>(
        &self,
        ty: ColumnType,
        own: &'a Table,
        others: &'a [Table],
    ) -> Result<(Option<Tie>, Option<&'a Column>), Message> {
        let find = |path: &str| {
            let (table, column) = path.split_once('.').unwrap_or_default();
            let mut tables = others.iter().chain([own]).enumerate();
            let found = tables.find(|(_, it)| it.name == table).and_then(|(index, table)| {
                let column = earlier(table, column).ok()?;
                Some((index, column, &table.columns[column])).filter(|found| found.2.ty == ty)
            });
            found.ok_or_else(|| {
                message!(
                    "`{path}`: 앞에 나온 {ty} 컬럼을 테이블.컬럼 꼴로 적으세요",
                    "`{path}` is no earlier {ty} column; write TABLE.COLUMN"
                )
            })
        };
        let (tie, parent, is_sound) = match (
            &self.references,
            &self.copies,
            &self.after,
            &self.follows,
        ) {
            (None, None, None, None) => return Ok((None, None)),
            (Some(path), None, None, None) => {
                let (table, column, parent) = find(path)?;
                let has_orphans = self.orphans == Some(true);
                (Tie::References { table, column, has_orphans }, Some(parent), parent.is_distinct)
            }
            (None, Some(path), None, None) => {
                let (copied, column, parent) = find(path)?;
                let leads_there = |it: &Column| matches!(it.tie, Some(Tie::References { table, .. }) if table == copied);
                let via = own.columns.iter().position(leads_there);
                (Tie::Copies { via: via.unwrap_or(0), column }, Some(parent), via.is_some())
            }
            (None, None, Some(name), None) => {
                let base = earlier(own, name)?;
                (Tie::After(base), None, ty.is_moment() && own.columns[base].ty.is_moment())
            }
            (None, None, None, Some(name)) => {
                let base = earlier(own, name)?;
                let count = self.one_of.as_ref().map(Vec::len);
                (Tie::Follows(base), None, count == Some(own.columns[base].one_of.len()))
            }
            _ => {
                return Err(message!(
                    "`references`, `copies`, `after`, `follows`는 하나만 쓸 수 있습니다",
                    "it takes only one of `references`, `copies`, `after` and `follows`"
                ));
            }
        };
        if is_sound { Ok((Some(tie), parent)) } else { Err(requirement(tie)) }
    }

    fn supply(&self, ty: ColumnType) -> Result<Supply, Message> {
        let among = admit_all(&self.among, ty)?;
        let ends = self.between.as_deref().unwrap_or_default();
        let span = (!ends.is_empty()).then(|| {
            self.span(ends, ty).ok_or_else(|| {
                message!(
                    "`between`에는 {ty} 컬럼의 양 끝 값을 작은 것부터 적고, `step`은 양수로 적으세요",
                    "`between` is the least and the most for a {ty} column, and `step` is above 0"
                )
            })
        });
        Ok(Supply { among, span: span.transpose()?, format: self.format.clone() })
    }

    fn span(&self, ends: &[Value], ty: ColumnType) -> Option<Span> {
        let [low, high] = ends else { return None };
        let has_time = |end: &Value| end.as_str().is_some_and(|text| text.contains(':'));
        let step = match (&self.step, ty) {
            (_, ColumnType::DateTime) if ends.iter().any(has_time) => {
                self.step.as_ref().map_or(Some(1), Value::as_integer)?
            }
            (_, ColumnType::Date | ColumnType::DateTime) => {
                let days = self.step.as_ref().map_or(Some(1), Value::as_integer)?;
                days.checked_mul(ColumnType::SECONDS_A_DAY)?
            }
            (step, _) => ty.number_of(step.as_ref().unwrap_or(&Value::Int(1)))?,
        };
        let (low, high) = (ty.number_of(low)?, ty.number_of(high)?);
        let fits =
            |end: &i64| end.abs_diff(0) < LARGEST_NUMBER as u64 && ty.value_of(*end).is_some();
        (step > 0 && low <= high && [low, high].iter().all(fits)).then_some(Span {
            low,
            high,
            step,
        })
    }
}

fn requirement(tie: Tie) -> Message {
    match tie {
        Tie::References { .. } => message!(
            "`distinct`인 컬럼만 참조할 수 있습니다",
            "it can reference only a column that is `distinct`"
        ),
        Tie::Copies { .. } => message!(
            "`copies`를 쓰려면 그 테이블을 참조하는 컬럼이 앞에 있어야 합니다",
            "`copies` needs an earlier column that references that table"
        ),
        Tie::After(_) => {
            message!("`after`는 날짜 컬럼끼리만 쓸 수 있습니다", "`after` is for two dates")
        }
        Tie::Follows(_) => message!(
            "`follows`를 쓰려면 두 컬럼의 `one_of` 길이가 같아야 합니다",
            "`follows` needs a `one_of` as long as the other column's"
        ),
    }
}

pub fn earlier(table: &Table, name: &str) -> Result<usize, Message> {
    (table.columns.iter().position(|column| column.name == name))
        .ok_or_else(|| message!("앞에 `{name}` 컬럼이 없습니다", "no column `{name}` comes before"))
}

fn admit_all(values: &Option<Vec<Value>>, ty: ColumnType) -> Result<Vec<Value>, Message> {
    let admit = |value: &Value| {
        ty.admit(value).filter(|_| value.as_null().is_none()).ok_or_else(|| {
            let value = value.preview(40);
            message!("{value} 값은 {ty} 타입이 아닙니다", "{value} is no {ty}")
        })
    };
    values.iter().flatten().map(admit).collect()
}
