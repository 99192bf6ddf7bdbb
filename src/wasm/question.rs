//! What can be asked of a run. A game refuses what it doesn't offer.

use crate::language::Direction;
use crate::numbers::NumberSystem;
use crate::query::capabilities::CellName;
use crate::query::{Grouping, Lanes, MatrixKind, Places};
use serde::Deserialize;
use tsify::Tsify;

#[derive(Clone, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Question {
    Describe(()),
    /// Solves the rules of a model that has tables. Until then it is described as having no states.
    FindStates(()),
    StateIds(()),
    Band(usize),
    /// A state's place in a grouping, if it has one.
    Place {
        grouping: Grouping,
        state: usize,
    },
    /// Refused if the rows up to `turn` are past a limit.
    Check {
        turn: u32,
        number: NumberSystem,
    },
    Judge(()),
    /// Unless `whole` is set, a long fraction is shortened.
    Value {
        quantity: Quantity,
        number: NumberSystem,
        whole: bool,
    },
    /// `number` is the system on show.
    Mark {
        quantity: Quantity,
        guess: String,
        number: NumberSystem,
    },
    /// Sums a row in doubles into bins of `width` places.
    Histogram {
        turn: u32,
        places: Places,
        width: usize,
    },
    /// The same for the long-run distribution.
    LongRun {
        places: Places,
        width: usize,
    },
    /// The first few recurrent classes, each with its first few states.
    Classes(usize),
    Matrix {
        kind: MatrixKind,
        number: NumberSystem,
        whole: bool,
    },
    /// The sources of a cell.
    Terms {
        turn: u32,
        state: usize,
        number: NumberSystem,
        whole: bool,
    },
    Lanes {
        turn: u32,
        lanes: Lanes,
    },
    Flows {
        turn: u32,
        lanes: Lanes,
    },
    Ribbon {
        turn: u32,
        from: Places,
        to: Places,
        number: NumberSystem,
    },
    Likeliest {
        turn: u32,
        places: Places,
    },
    /// For a state in play after `turn` turns. It lists the `most` first terms, and any for the state itself.
    Equation {
        result: String,
        turn: u32,
        state: usize,
        most: usize,
        number: NumberSystem,
    },
    Stage {
        turn: u32,
        state: usize,
    },
    /// Up to `most` of the states that can be in play after `turn` turns.
    Playing {
        turn: u32,
        most: usize,
    },
    /// With an infinite horizon: the first state of a step or, past the last step, of that.
    StateOfStep(u32),
    /// A seed's first game: every `stride`th turn from `from` to `to`, and the last that was played.
    Play {
        seed: u32,
        from: u32,
        to: u32,
        stride: u32,
    },
    /// Like a histogram, for the shares of a seed's first `games` games.
    Tally {
        turn: u32,
        seed: u32,
        games: u32,
        places: Places,
        width: usize,
    },
    Hands {
        turn: u32,
        number: NumberSystem,
    },
    Fight(()),
    Stop(u32),
    RoundsEstimate(f64),
    Outline(()),
    /// The share of each lane's states that count towards the headline.
    Asked(Lanes),
    State(usize),
    StateWith(Vec<String>),
    /// For the values of the variables, whether or not the game can reach them.
    Marks(Vec<String>),
    /// The actions of a state after `turn` turns.
    Offer {
        turn: u32,
        state: usize,
    },
    Recurrence {
        result: String,
        direction: Direction,
    },
    /// The recurrence's terms that lead from some places on a turn, and perhaps to others.
    TermsTaken {
        turn: u32,
        from: Places,
        #[tsify(optional)]
        to: Option<Places>,
    },
    /// Those of the index that follows these.
    Bounds(CellName),
    CellStep(CellName),
    Filling(()),
    Derivation(CellName),
}

#[derive(Clone, PartialEq, Deserialize, Tsify)]
#[serde(tag = "of", rename_all = "camelCase")]
pub enum Quantity {
    Result {
        name: String,
    },
    Cell {
        cell: CellName,
    },
    NeverEnding,
    /// The expected number of turns that begin in a state.
    Visits {
        state: usize,
    },
    /// A result from a state after so many turns, perhaps with one of its actions taken first.
    Value {
        result: String,
        turn: u32,
        state: usize,
        #[tsify(optional)]
        action: Option<usize>,
    },
    /// A state's probability after a turn, times its value then.
    Share {
        result: String,
        turn: u32,
        state: usize,
    },
    /// The sum of every state's share.
    Meeting {
        result: String,
        turn: u32,
    },
    /// The probability of still being in play after a turn.
    InPlay {
        turn: u32,
    },
    /// The probability of being among `places` after a turn.
    Places {
        turn: u32,
        places: Places,
    },
    /// The probability of ending among `places` on a turn from `since` to `turn`.
    Arrivals {
        since: u32,
        turn: u32,
        places: Places,
    },
    /// The share of the long run that is spent among `places`.
    LongRun {
        places: Places,
    },
    /// A hundred times as much.
    Percentage {
        quantity: Box<Quantity>,
    },
}

impl Question {
    pub fn needs_states(&self) -> bool {
        !matches!(
            self,
            Self::Describe(())
                | Self::FindStates(())
                | Self::Outline(())
                | Self::Judge(())
                | Self::Value { quantity: Quantity::Result { .. } | Quantity::Cell { .. }, .. }
                | Self::Mark { quantity: Quantity::Result { .. } | Quantity::Cell { .. }, .. }
                | Self::Recurrence { .. }
                | Self::Bounds(_)
                | Self::CellStep(_)
                | Self::Filling(())
                | Self::Derivation(_)
        )
    }

    /// A turn that it asks about, and the first that it can.
    pub fn turn(&self) -> Option<(u32, u32)> {
        match *self {
            Self::Flows { turn, .. } | Self::Ribbon { turn, .. } | Self::Hands { turn, .. } => Some((turn, 1)),
            Self::Histogram { turn, .. }
            | Self::Matrix { kind: MatrixKind::Power(turn @ 2..), .. }
            | Self::Terms { turn, .. }
            | Self::Lanes { turn, .. }
            | Self::Likeliest { turn, .. }
            | Self::Equation { turn, .. }
            | Self::Tally { turn, .. } => Some((turn, 0)),
            Self::Value { ref quantity, .. } | Self::Mark { ref quantity, .. } => quantity.turn().map(|turn| (turn, 0)),
            _ => None,
        }
    }
}

impl Quantity {
    fn turn(&self) -> Option<u32> {
        match *self {
            Self::InPlay { turn }
            | Self::Places { turn, .. }
            | Self::Arrivals { turn, .. }
            | Self::Value { turn, .. }
            | Self::Share { turn, .. }
            | Self::Meeting { turn, .. } => Some(turn),
            Self::Percentage { ref quantity } => quantity.turn(),
            Self::Result { .. }
            | Self::Cell { .. }
            | Self::NeverEnding
            | Self::Visits { .. }
            | Self::LongRun { .. } => None,
        }
    }
}
