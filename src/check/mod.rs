//! "Check my DP": judges what a program printed, and says what its failures have in common. See docs/checking.md.

mod answers;
mod case;
mod generate;
mod pasted;
mod printed;
mod problem;
mod shrink;
mod statement;
mod tables;
#[cfg(test)]
mod tests;
mod verdict;
mod verify;
mod words;

#[cfg(not(target_arch = "wasm32"))]
pub use self::{
    answers::{Attempt, Judged, condition},
    case::Case,
    generate::{Generator, Items},
    printed::shorten,
    shrink::{Failure, shrink},
    statement::Statement,
    verdict::{Ruling, Spot},
    verify::Unanswered,
    words::en,
};
pub use pasted::{check_input, check_tests, judge_text, test_inputs};
pub use problem::{Problem, is_too_large};
pub use verdict::Verdict;
pub use verify::{Verification, Verified};
