//! A route with edits pencilled in. Every place is a place in the route as it was.

use super::model::Deed;
use super::route::Route;

/// The edits.
#[derive(Default)]
pub struct Draft {
    is_struck_out: Vec<bool>,
    /// Each with the step that it goes before.
    additions: Vec<(usize, Deed)>,
    deeds: Vec<Deed>,
}

impl Draft {
    pub fn begin(&mut self, route: &Route) {
        self.is_struck_out.clear();
        self.is_struck_out.resize(route.steps.len(), false);
        self.additions.clear();
    }

    pub fn strike_out(&mut self, step: usize) {
        self.is_struck_out[step] = true;
    }

    /// After whatever else has been added at `place`.
    pub fn add(&mut self, place: usize, deed: Deed) {
        self.additions.push((place, deed));
    }

    pub fn shift(&mut self, route: &Route, step: usize, place: usize) {
        if !self.is_struck_out[step] {
            self.strike_out(step);
            self.add(place, route.steps[step].deed);
        }
    }

    /// The deeds of the route, as edited.
    pub fn edited(&mut self, route: &Route) -> &[Deed] {
        self.additions.sort_by_key(|&(place, _)| place);
        let mut additions = self.additions.iter().peekable();
        self.deeds.clear();
        for (place, step) in route.steps.iter().enumerate() {
            while let Some(&(_, deed)) = additions.next_if(|&&(before, _)| before == place) {
                self.deeds.push(deed);
            }
            if !self.is_struck_out[place] {
                self.deeds.push(step.deed);
            }
        }
        self.deeds.extend(additions.map(|&(_, deed)| deed));
        &self.deeds
    }
}
