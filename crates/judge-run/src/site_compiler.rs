//! Asks the site's compiler about a source that the user's own compiler takes.

use judge_model::finding::SiteComplaint;

use crate::{Runner, Source};

impl Runner {
    /// `None` also where that compiler is not installed, or is the one that judged.
    pub fn site_complaint(&self, _source: &Source) -> Option<SiteComplaint> {
        None
    }
}
