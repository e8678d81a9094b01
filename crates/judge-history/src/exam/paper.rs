//! Chooses an exam's problems.

use judge_model::problem::is_sql_topic;
use judge_model::{Message, Worded, message};
use judge_problems::{ALL, Entry};

use crate::Progress;

/// What an exam is to be like.
#[derive(Clone, Debug)]
pub struct Paper {
    /// The problems are spread over these.
    pub levels: Vec<u8>,
    /// A problem has one of these, unless there are none. Only an SQL topic brings in SQL.
    pub topics: Vec<&'static str>,
    pub count: u32,
    /// Whether at least one problem is SQL.
    pub has_sql: bool,
}

/// Only so many unsolved problems fit.
#[derive(Debug, PartialEq, Eq)]
pub enum TooFew {
    Problems { found: usize, wanted: u32 },
    NoSql,
}

impl Paper {
    pub const LEVELS: [u8; 3] = [1, 2, 3];
    pub const COUNT: u32 = 4;
    pub const MOST_PROBLEMS: u32 = 20;
    pub const MINUTES: u32 = 120;
    pub const MOST_MINUTES: u32 = 24 * 60;

    /// Unsolved problems, the easiest first and SQL last.
    pub fn draw(
        &self,
        progress: &Progress,
        is_seen: impl Fn(&Entry) -> bool,
        seed: Option<u64>,
    ) -> Result<Vec<&'static Entry>, TooFew> {
        let mut open: Vec<&Entry> = (ALL.iter())
            .filter(|problem| self.levels.contains(&problem.level) && !progress.has_solved(problem))
            .collect();
        seed.map_or_else(fastrand::Rng::new, fastrand::Rng::with_seed).shuffle(&mut open);
        // One that the learner has seen is the last resort.
        open.sort_by_cached_key(|problem| is_seen(problem));

        let mut chosen = Vec::new();
        if self.has_sql {
            let queries = open.iter().enumerate().filter(|(_, problem)| problem.is_sql());
            let (index, _) = queries.min_by_key(|(_, it)| !self.fits(it)).ok_or(TooFew::NoSql)?;
            chosen.push(open.remove(index));
        }
        open.retain(|problem| self.fits(problem));
        let (wanted, found) = (self.count, chosen.len() + open.len());
        if found < wanted as usize {
            return Err(TooFew::Problems { found, wanted });
        }
        for level in self.spread(wanted as usize - chosen.len()) {
            let distance = |index: &usize| open[*index].level.abs_diff(level);
            let nearest = (0..open.len()).min_by_key(distance).expect("enough are left");
            chosen.push(open.remove(nearest));
        }
        chosen.sort_by_key(|problem| (problem.is_sql(), problem.level));
        Ok(chosen)
    }

    fn fits(&self, problem: &Entry) -> bool {
        let is_named =
            |topic: &&str| self.topics.contains(topic) && is_sql_topic(topic) == problem.is_sql();
        match self.topics[..] {
            [] => !problem.is_sql(),
            _ => problem.topics.iter().any(is_named),
        }
    }

    /// A level for each of so many problems. A level that is named twice gets twice as many.
    fn spread(&self, count: usize) -> Vec<u8> {
        let mut levels = self.levels.clone();
        levels.sort_unstable();
        (0..count).map(|index| levels[(2 * index + 1) * levels.len() / (2 * count)]).collect()
    }
}

impl Worded for TooFew {
    fn message(&self) -> Message {
        match self {
            TooFew::Problems { found, wanted } => message!(
                "{wanted}문제가 필요한데 조건에 맞는 안 푼 문제는 {found}개뿐입니다. 레벨이나 유형을 넓히거나 문제 수를 줄이세요",
                "too few unsolved problems fit: {found}, not {wanted}; allow more levels or topics, or ask for fewer"
            ),
            TooFew::NoSql => message!(
                "그 레벨에는 안 푼 SQL 문제가 없습니다. 레벨을 넓히거나 SQL을 빼세요",
                "no unsolved SQL problem has those levels; allow more levels, or leave SQL out"
            ),
        }
    }
}
