//! How a solution's time grows with its input.

use std::time::Duration;

#[derive(Clone, Debug, PartialEq)]
pub struct Growth {
    pub dimension: Dimension,
    pub rate: Rate,
    /// What the rate was fitted to, smallest first.
    pub timings: Vec<Timing>,
    /// The size of the problem's case that the inputs were scaled down from.
    pub needed: u64,
    /// The reference's, if it could be timed. The last is at that size.
    pub reference_timings: Vec<Timing>,
    /// Unknown where the reference is too quick to tell.
    pub reference_rate: Option<Rate>,
}

/// What "size" is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Dimension {
    /// The length of this parameter.
    Length(String),
    /// The value of this parameter.
    Value(String),
    /// The numbers and letters of the whole input, counted.
    Elements,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rate {
    /// As the size to this power.
    Power(f64),
    /// Faster than any power: by this factor for each one that is added to the size.
    Exponential(f64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timing {
    pub size: u64,
    pub time: Duration,
}

impl Growth {
    /// In seconds, if the time goes on growing so. An exponential's is too wild to tell.
    pub fn projected_time(&self) -> Option<f64> {
        let (Rate::Power(exponent), Some(last)) = (self.rate, self.timings.last()) else {
            return None;
        };
        Some(last.time.as_secs_f64() * (self.needed as f64 / last.size as f64).powf(exponent))
    }
}

impl Rate {
    pub fn exponent(self) -> Option<f64> {
        if let Rate::Power(exponent) = self { Some(exponent) } else { None }
    }
}
