//! How times, verdicts and documents are spelled in the database.

use judge_model::Verdict;
use rusqlite::types::{Assign, FromSql, FromSqlError, FromSqlResult, ToSql, ValueRef};
use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Time;

pub struct Milliseconds(pub Time);

impl ToSql for Milliseconds {
    fn to_sql(&self, slot: Assign) -> rusqlite::Result<()> {
        slot.assign_int(self.0.timestamp_millis())
    }
}

impl FromSql for Milliseconds {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        let time = Time::from_timestamp_millis(value.as_i64()?);
        time.map(Milliseconds).ok_or(FromSqlError::InvalidType)
    }
}

pub struct Json<T>(pub T);

impl<T: Serialize> ToSql for Json<T> {
    fn to_sql(&self, slot: Assign) -> rusqlite::Result<()> {
        let text = serde_json::to_string(&self.0);
        slot.assign_transient_text(
            text.map_err(|it| rusqlite::Error::ToSqlConversionFailure(it.into()))?,
        )
    }
}

impl<T: DeserializeOwned> FromSql for Json<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        serde_json::from_str(value.as_str()?).map(Json).map_err(FromSqlError::other)
    }
}

/// A verdict by its name, in a column or with `#[serde(with)]`.
pub struct VerdictName(pub Verdict);

impl VerdictName {
    fn find(name: &str) -> Option<Verdict> {
        Verdict::ALL.into_iter().find(|verdict| verdict.name() == name)
    }

    pub fn serialize<S: Serializer>(verdict: &Verdict, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(verdict.name())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Verdict, D::Error> {
        VerdictName::find(&String::deserialize(deserializer)?)
            .ok_or_else(|| D::Error::custom("no such verdict"))
    }
}

impl FromSql for VerdictName {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        VerdictName::find(value.as_str()?).map(VerdictName).ok_or(FromSqlError::InvalidType)
    }
}
