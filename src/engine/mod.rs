//! Steps any [`Chain`] in any number system. It knows no game.

mod arrivals;
mod budget;
mod chain;
mod exact;
mod explain;
mod flow;
mod grouping;
mod rows;
mod shelf;
pub mod solve;
mod step;
mod task;
mod timeline;
mod track;
pub mod values;

pub use budget::{Budget, Halt, Meter, Sliced, finish};
pub use chain::{Chain, Kernel, Moves};
pub use grouping::{Grouping, Lanes, Part, Places};
pub use rows::{NEGLIGIBLE, Residues};
pub use shelf::Shelf;
pub use step::Step;
#[cfg(not(target_arch = "wasm32"))]
pub use task::complete;
pub use task::{Task, sliced};
pub use timeline::Timeline;
