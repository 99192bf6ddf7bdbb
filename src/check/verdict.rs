//! What a check finds, or why it can't be made. The page puts both into words.

use crate::error::Error;
use crate::games::mistake::Mistake;
use crate::numbers::NumberSystem;
use serde::Serialize;

#[derive(Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Verdict {
    /// How many answers or cells were compared, and how many of them differ.
    pub compared: usize,
    pub wrong: usize,
    /// The first cell that differs, or the smallest case that does.
    pub difference: Option<Difference>,
    /// The numbers in a row, and the game's states, where the table is not as wide as any form of ours.
    pub misfit: Option<(usize, usize)>,
    /// Every known mistake that reproduces the output. `None` if the input is too large to try them.
    pub mistakes: Option<Vec<Mistake>>,
    /// Accepted answers whose exact value lies halfway between two printable ones.
    pub ties: usize,
    /// Lines of words above the numbers.
    pub skipped: usize,
    pub reading: Option<TableReading>,
}

impl Verdict {
    pub fn is_right(&self) -> bool {
        self.wrong == 0 && self.misfit.is_none()
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Difference {
    pub line: usize,
    pub printed: String,
    pub expected: String,
    pub number: NumberSystem,
    /// For one of several answers: its place among them, from 1.
    pub case: Option<usize>,
    /// For a table: the turn, the state's index and the state's id.
    pub cell: Option<(usize, usize, String)>,
}

/// How a table was understood.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[expect(clippy::struct_excessive_bools, reason = "a table's traits are independent of each other")]
pub struct TableReading {
    pub turn_column: bool,
    pub first: usize,
    pub last: usize,
    pub percent: bool,
    /// Whether an end cell holds only its own round's deaths.
    pub editorial: bool,
    pub ends: bool,
    pub number: NumberSystem,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "refusal", rename_all = "camelCase")]
pub enum Refusal {
    NoNumbers,
    NotANumber {
        line: usize,
        text: String,
    },
    Ragged {
        line: usize,
        found: usize,
        expected: usize,
    },
    AnswerCount {
        found: usize,
        expected: usize,
    },
    ExtraRows {
        line: usize,
        turns: usize,
    },
    TooLarge {
        bound: Bound,
        most: usize,
    },
    #[serde(skip)]
    Engine(Error),
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self::Engine(error)
    }
}

/// A check runs in one go, and these keep it short. They are listed in docs/checking.md.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Bound {
    OutputBytes,
    InputBytes,
    Numbers,
    Cases,
    Fractions,
    FractionDigits,
}

impl Bound {
    pub fn check(self, wanted: usize) -> Result<(), Refusal> {
        let most = match self {
            Self::OutputBytes => 2_000_000,
            Self::InputBytes => 10_000_000,
            Self::Numbers => 100_000,
            Self::Cases | Self::Fractions => 5000,
            Self::FractionDigits => 500,
        };
        if wanted > most { Err(Refusal::TooLarge { bound: self, most }) } else { Ok(()) }
    }
}
