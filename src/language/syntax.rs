//! A parsed model. Every name is already a slot of the evaluator's memory.

use super::datum::Datum;
use crate::error::{Cause, Error, Fault};

/// Where something is written. Lines and columns count from 1, in characters.
#[derive(Clone, Copy, Debug, Default)]
pub struct Span {
    pub line: u32,
    pub column: u32,
    pub length: u32,
    /// In the parameters given from outside, not in the model.
    pub outside: bool,
}

impl Span {
    /// From this span's start to the other's end, if they share a line.
    pub fn to(self, end: Self) -> Self {
        if end.line == self.line {
            Self { length: (end.column + end.length).saturating_sub(self.column), ..self }
        } else {
            self
        }
    }

    pub fn blame(self, error: impl Into<Error>) -> Error {
        error.into().in_span(self.line, self.column, self.length, self.outside)
    }

    pub fn fault(self, fault: Fault) -> Error {
        self.blame(Cause::Model(fault))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Or,
    And,
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    In,
    Add,
    Subtract,
    Multiply,
    Divide,
    Quotient,
    Remainder,
    Power,
    Index,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Function {
    Min,
    Max,
    Abs,
    Floor,
    Ceil,
    Gcd,
    Len,
    Sum,
    Count,
}

#[derive(Clone)]
pub struct Expr {
    pub kind: Kind,
    pub span: Span,
    /// Bounded by the parser, and so is the recursion of whatever walks the tree.
    pub depth: u32,
    /// Whether a result's value is somewhere inside.
    pub measured: bool,
}

impl Expr {
    pub fn reads(&self, slot: usize) -> bool {
        matches!(self.kind, Kind::Slot(read) if read == slot) || self.kind.parts().iter().any(|part| part.reads(slot))
    }
}

impl Kind {
    pub fn parts(&self) -> &[Expr] {
        match self {
            Self::List(parts) | Self::Call(_, parts) => parts,
            Self::Binary(_, parts) => &parts[..],
            Self::Choice(parts) => &parts[..],
            Self::Chance(inner) | Self::Mean(inner) => std::slice::from_ref(inner),
            _ => &[],
        }
    }

    pub fn parts_mut(&mut self) -> &mut [Expr] {
        match self {
            Self::List(parts) | Self::Call(_, parts) => parts,
            Self::Binary(_, parts) => &mut parts[..],
            Self::Choice(parts) => &mut parts[..],
            Self::Chance(inner) | Self::Mean(inner) => std::slice::from_mut(inner),
            _ => &mut [],
        }
    }
}

#[derive(Clone)]
pub enum Kind {
    Constant(Datum),
    Slot(usize),
    /// Whether the game has ended this way.
    Ended(usize),
    List(Vec<Expr>),
    Binary(Operator, Box<[Expr; 2]>),
    Choice(Box<[Expr; 3]>),
    Call(Function, Vec<Expr>),
    /// `P(condition)`.
    Chance(Box<Expr>),
    /// `E(expression)`.
    Mean(Box<Expr>),
    /// `E(turns)`.
    MeanTurns,
    /// An earlier result.
    Result(usize),
}

pub enum Statement {
    Let(usize, Expr),
    /// Each condition with its block; `else` has none.
    If(Vec<(Option<Expr>, Vec<Statement>)>),
    /// Over a list, or over the integers up to `last`.
    For {
        slot: usize,
        over: Expr,
        last: Option<Expr>,
        body: Vec<Statement>,
    },
    /// No chance means `rest`. Variables are by their place in the state.
    Move {
        chance: Option<Expr>,
        changes: Vec<(usize, Expr)>,
        ending: Option<usize>,
        span: Span,
    },
}

pub struct Binding {
    pub name: String,
    pub slot: usize,
    pub value: Expr,
    /// For a parameter, its value as written.
    pub written: Option<String>,
}

/// A result.
pub struct Show {
    pub name: String,
    pub value: Expr,
    pub written: String,
}

/// The slot that holds `turn`, and the one that holds the ending reached: its index plus 1, or 0.
pub const TURN: usize = 0;
pub const ENDING: usize = 1;

#[derive(Default)]
pub struct Program {
    pub title: String,
    /// Parameters and top-level `let`s, in order.
    pub constants: Vec<Binding>,
    pub variables: Vec<Binding>,
    pub turns: Option<Expr>,
    pub endings: Vec<(String, Option<Expr>)>,
    pub step: Vec<Statement>,
    pub step_span: Span,
    /// Whether the step reads `turn`.
    pub reads_turn: bool,
    pub results: Vec<Show>,
    pub slots: usize,
}

impl Program {
    /// A state's id, such as `w=3 b=2`, followed by the ending if a move named one.
    pub fn written(&self, state: &[i64]) -> String {
        let variables = self.variables.iter().zip(state).map(|(variable, value)| format!("{}={value}", variable.name));
        let ending = (state[state.len() - 1] as usize).checked_sub(1).map(|index| self.endings[index].0.clone());
        variables.chain(ending).collect::<Vec<_>>().join(" ")
    }

    /// The place among the results of the one with this name. Without one named `answer`, the first is the answer.
    pub fn result(&self, name: &str) -> Option<usize> {
        self.results.iter().position(|it| it.name == name).or((name == "answer").then_some(0))
    }
}
