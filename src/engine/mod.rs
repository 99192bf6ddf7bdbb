//! Steps any [`Chain`] in any number system. It knows no game.

mod budget;
mod chain;
mod exact;
mod explain;
mod flow;
mod grouping;
mod rows;
mod timeline;
mod track;

pub use budget::{Budget, Halt, Sliced, finish};
pub use chain::{Chain, Moves};
pub use grouping::{Grouping, Lanes, Part, Places};
pub use rows::{NEGLIGIBLE, Residues, step_floats, step_residues};
pub use timeline::Timeline;
