//! A pack that is only looked at, and so is read no further than it is asked.

use std::sync::{Arc, OnceLock};

use super::art::Gallery;
use super::{Data, Pack, Problems};
use crate::rules::adventure::Level;

/// Each level is read when it is first wanted, and the data once for them all.
#[derive(Debug)]
pub struct LazyPack {
    pub pack: Pack,
    data: OnceLock<Data>,
    levels: Vec<OnceLock<Option<Arc<Level>>>>,
}

impl LazyPack {
    pub fn new(pack: Pack) -> Self {
        Self {
            data: OnceLock::new(),
            levels: vec![OnceLock::new(); pack.levels.len()],
            pack,
        }
    }

    /// `None` for a level with a mistake in it.
    pub fn level(&self, depth: usize) -> Option<&Arc<Level>> {
        let read = || {
            let loaded = self.pack.levels[depth].load(self.data(), Problems::default());
            Some(loaded.ok()?.level)
        };
        self.levels.get(depth)?.get_or_init(read).as_ref()
    }

    pub fn gallery(&self) -> Gallery<'_> {
        Gallery::new(self.data(), &[])
    }

    fn data(&self) -> &Data {
        self.data.get_or_init(|| Data::read(&self.pack.data).0)
    }
}

impl PartialEq for LazyPack {
    fn eq(&self, other: &Self) -> bool {
        self.pack == other.pack
    }
}

#[test]
fn only_the_levels_that_are_asked_for_are_read() {
    let campaign = LazyPack::new(super::builtin::campaign());
    assert!(campaign.data.get().is_none());
    assert!(campaign.level(1).is_some());
    let read = campaign.levels.iter().filter(|level| level.get().is_some());
    assert_eq!(read.count(), 1);
}
