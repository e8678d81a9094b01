//! The types of columns, and the values that they hold.

use std::fmt;
use std::str::FromStr;

use chrono::{DateTime, NaiveDate, NaiveDateTime};

use crate::value::Value;
use crate::{Message, message};

const DATE: &str = "%Y-%m-%d";
const DATE_AND_TIME: &str = "%Y-%m-%d %H:%M:%S";
/// A fraction is drawn as a whole number of these parts.
const PARTS_OF_ONE: f64 = 10_000.0;
const LONGEST_TEXT: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColumnType {
    Int,
    BigInt,
    Double,
    Decimal { digits: u8, decimals: u8 },
    Text { length: usize },
    Date,
    DateTime,
}

impl ColumnType {
    pub const SECONDS_A_DAY: i64 = 86_400;

    /// The value in this type's own form, if it has one. `NULL` is none of any type's.
    pub fn admit(self, value: &Value) -> Option<Value> {
        match (self, value) {
            (Self::Text { length }, Value::String(text)) => {
                (text.chars().count() <= length).then(|| value.clone())
            }
            (Self::Text { .. }, _) => None,
            (Self::Double, _) => value.as_double().filter(|it| it.is_finite()).map(Value::Double),
            _ => self.value_of(self.number_of(value)?),
        }
    }

    /// A value's place on a line: dates count seconds, and fractions ten-thousandths.
    pub fn number_of(self, value: &Value) -> Option<i64> {
        match self {
            Self::Int | Self::BigInt | Self::Text { .. } => value.as_integer(),
            Self::Double | Self::Decimal { .. } => {
                let parts = value.as_double()? * PARTS_OF_ONE;
                ((parts - parts.round()).abs() < 1e-3).then_some(parts.round() as i64)
            }
            Self::Date | Self::DateTime => {
                let text = value.as_str()?;
                let day = || NaiveDate::parse_from_str(text, DATE).map(NaiveDateTime::from);
                let time = NaiveDateTime::parse_from_str(text, DATE_AND_TIME).or_else(|_| day());
                Some(time.ok()?.and_utc().timestamp())
            }
        }
    }

    /// The inverse of [`ColumnType::number_of`].
    pub fn value_of(self, number: i64) -> Option<Value> {
        let fraction = number as f64 / PARTS_OF_ONE;
        let moment = |format| {
            let text = DateTime::from_timestamp(number, 0)?.format(format).to_string();
            ("1000".."9999").contains(&&*text).then_some(Value::String(text))
        };
        match self {
            Self::Int => i32::try_from(number).ok().map(|_| Value::Int(number)),
            Self::BigInt => Some(Value::Int(number)),
            Self::Double => Some(Value::Double(fraction)),
            Self::Decimal { digits, decimals } => {
                let fits = number % 10_i64.pow(4 - u32::from(decimals)) == 0
                    && fraction.abs() < 10_f64.powi((digits - decimals).into());
                fits.then_some(Value::Double(fraction))
            }
            Self::Text { .. } => self.admit(&Value::String(number.to_string())),
            Self::Date => moment(DATE).filter(|_| number % Self::SECONDS_A_DAY == 0),
            Self::DateTime => moment(DATE_AND_TIME),
        }
    }

    pub fn is_moment(self) -> bool {
        matches!(self, Self::Date | Self::DateTime)
    }
}

impl FromStr for ColumnType {
    type Err = Message;

    fn from_str(text: &str) -> Result<ColumnType, Message> {
        let spelling = text.to_ascii_uppercase().replace(' ', "");
        let parse = || match spelling.strip_suffix(')').and_then(|it| it.split_once('(')) {
            Some(("VARCHAR", length)) => {
                let length = length.parse().ok().filter(|it| (1..=LONGEST_TEXT).contains(it))?;
                Some(Self::Text { length })
            }
            Some(("DECIMAL", sizes)) => {
                let (digits, decimals) = sizes.split_once(',')?;
                let (digits, decimals) = (digits.parse().ok()?, decimals.parse().ok()?);
                (decimals <= 4 && decimals < digits && digits <= 14)
                    .then_some(Self::Decimal { digits, decimals })
            }
            _ => [Self::Int, Self::BigInt, Self::Double, Self::Date, Self::DateTime]
                .into_iter()
                .find(|known| known.to_string() == spelling),
        };
        parse().ok_or_else(|| {
            message!(
                "`{text}` 타입은 쓸 수 없습니다. INT, BIGINT, DOUBLE, DECIMAL(14,4)까지, VARCHAR({LONGEST_TEXT})까지, DATE, DATETIME 중에서 고르세요",
                "`{text}` is no column type; use INT, BIGINT, DOUBLE, up to DECIMAL(14,4), up to VARCHAR({LONGEST_TEXT}), DATE or DATETIME"
            )
        })
    }
}

/// As MySQL spells it.
impl fmt::Display for ColumnType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Int => f.write_str("INT"),
            Self::BigInt => f.write_str("BIGINT"),
            Self::Double => f.write_str("DOUBLE"),
            Self::Decimal { digits, decimals } => write!(f, "DECIMAL({digits},{decimals})"),
            Self::Text { length } => write!(f, "VARCHAR({length})"),
            Self::Date => f.write_str("DATE"),
            Self::DateTime => f.write_str("DATETIME"),
        }
    }
}
