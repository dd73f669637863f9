//! What the browser's crate, in `web/`, builds its `Host` and its front end from.

pub use crate::content::files::{FileKind, Files};
pub use crate::formats::Timestamp;
pub use crate::game::host::{Durable, Held, Home, Host, Job, RepeatedJob, Storage, WebPage};
pub use crate::game::keys::{Intent, Key};
pub use crate::game::search::Search;
pub use crate::game::{App, GivenFile, JobResult, Options};
pub use crate::screens::{ColourDepth, Input, Mouse, Ui};
