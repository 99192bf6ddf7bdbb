//! The model language of docs/models.md. It knows nothing of solving.
//!
//! Text becomes tokens, then a syntax tree, and with the parameters a [`TypedModel`]. The interpreter defines what that
//! means, and the compiler turns it into code that the machine runs for many states at once.

mod code;
mod column;
mod compiler;
mod constants;
mod datum;
mod formula;
mod highlight;
mod input;
mod interpreter;
#[cfg(feature = "check")]
mod layout;
mod lexer;
mod lists;
mod machine;
mod parameters;
mod parser;
mod paste;
mod source;
mod statement;
mod syntax;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod typed;
mod types;

pub use column::{Column, LANES};
pub use constants::Given;
pub use datum::times;
pub use formula::{BoundMeasure, Named, Term};
pub use highlight::{Highlighted, highlight};
pub use interpreter::{Action, Interpreter};
#[cfg(feature = "check")]
pub use layout::{Field, Filled, Layout, Place};
pub use machine::{Emitted, GaveUp, Machine, Routine, Taken};
pub use parameters::{Parameter, declared_parameters, read_parameters, with_defaults};
pub use parser::Vocabulary;
pub use paste::place_paste;
pub use syntax::{Form, Goal, Measure, Operator};
pub use typed::TypedModel;
