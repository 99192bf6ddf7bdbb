//! A parsed model. Every name is already a slot of the evaluator's memory.

use super::datum::Datum;
use crate::error::{Cause, Error, Fault};
use crate::numbers::Modulus;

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
    Prod,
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
    /// Whether it is a single `P(…)` or `E(…)`.
    pub fn is_measure(&self) -> bool {
        matches!(self, Self::Chance(_) | Self::Mean(_) | Self::MeanTurns | Self::MeanTotal(_))
    }

    pub fn parts(&self) -> &[Expr] {
        match self {
            Self::List(parts) | Self::Call(_, parts) | Self::Each(_, parts) => parts,
            Self::Binary(_, parts) => &parts[..],
            Self::Choice(parts) => &parts[..],
            Self::Chance(inner) | Self::Mean(inner) => std::slice::from_ref(inner),
            _ => &[],
        }
    }

    pub fn parts_mut(&mut self) -> &mut [Expr] {
        match self {
            Self::List(parts) | Self::Call(_, parts) | Self::Each(_, parts) => parts,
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
    /// A `for` within a list, with its slot. The parts are a list or the two ends of a range, and then the list that
    /// each round adds.
    Each(usize, Vec<Expr>),
    /// `P(condition)`.
    Chance(Box<Expr>),
    /// `E(expression)`.
    Mean(Box<Expr>),
    /// `E(turns)`.
    MeanTurns,
    /// `E` of a total.
    MeanTotal(usize),
    /// An earlier result.
    Result(usize),
}

pub enum Statement {
    Let(usize, Expr),
    /// Each condition with its block; `else` has none.
    If(Vec<(Option<Expr>, Vec<Statement>)>),
    /// Over a list, or over the integers between the two ends of a range.
    For {
        slot: usize,
        over: Vec<Expr>,
        body: Vec<Statement>,
    },
    /// One option. `choose i in …` is a loop around this.
    Choose {
        name: Template,
        body: Vec<Statement>,
        span: Span,
    },
    Move(Move),
}

pub struct Move {
    /// No chance means `rest`.
    pub chance: Option<Expr>,
    pub changes: Vec<Change>,
    /// What it adds to some of the totals.
    pub amounts: Vec<(usize, Expr)>,
    pub ending: Option<usize>,
    pub span: Span,
}

/// Sets a variable, or one item of it.
pub struct Change {
    pub variable: usize,
    pub index: Option<Expr>,
    pub value: Expr,
}

/// Text with values in it: each piece is followed by one, but for the last.
pub type Template = Vec<(String, Option<Expr>)>;

/// A part of the `input` line.
pub enum Item {
    Field {
        /// Its place among the constants.
        parameter: usize,
        /// For each level of a list: the slot of its index, and the first and last index.
        sizes: Vec<(usize, [Expr; 2])>,
        bounds: Option<[Expr; 2]>,
        /// The most decimals that its bounds are written with.
        #[cfg_attr(not(feature = "check"), expect(dead_code, reason = "only the checker writes inputs"))]
        decimals: u32,
    },
    Repeat(Expr, Vec<Item>),
}

/// How an `output` line prints its result.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    /// Without a prime of its own, by the run's.
    Residue(Option<Modulus>),
    Decimals(usize),
    /// The absolute or relative error that is allowed, and how many decimals that asks for.
    Within(f64, usize),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    Minimize,
    Maximize,
}

#[derive(Default)]
pub struct Variable {
    pub name: String,
    pub slot: usize,
    /// Where it starts in a state, and its length if it is a list. Both are known once the parameters are.
    pub place: usize,
    pub length: Option<usize>,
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
    pub caption: String,
    /// For a list of results: the slot of its index, and a list or the two ends of a range.
    pub index: Option<(usize, Vec<Expr>)>,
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
    pub variables: Vec<Variable>,
    /// What each variable starts as.
    pub start: Vec<Expr>,
    pub totals: Vec<String>,
    pub turns: Option<Expr>,
    pub endings: Vec<(String, Option<Expr>)>,
    pub step: Vec<Statement>,
    pub step_span: Span,
    /// Whether the step reads `turn`.
    pub reads_turn: bool,
    /// Whether it has a `choose`.
    pub chooses: bool,
    pub results: Vec<Show>,
    /// The result that choices are made for.
    pub objective: Option<(usize, Goal)>,
    pub labels: Vec<(Template, Option<Expr>)>,
    /// The items of each `input` line.
    pub input: Vec<Vec<Item>>,
    /// Each condition, as written too.
    pub requirements: Vec<(Expr, String)>,
    pub outputs: Vec<(usize, Form)>,
    pub slots: usize,
}

impl Variable {
    /// Its value in a state.
    pub fn value(&self, state: &[i64]) -> Datum {
        match self.length {
            None => Datum::integer(state[self.place]),
            Some(length) => Datum::integers(&state[self.place..][..length]),
        }
    }
}

impl Program {
    /// A state's id, such as `w=3 p=[2,1]`, followed by the ending if a move named one.
    pub fn written(&self, state: &[i64]) -> String {
        let variables = self.variables.iter().map(|it| format!("{}={}", it.name, it.value(state)).replace(' ', ""));
        let ending = (state[state.len() - 1] as usize).checked_sub(1).map(|index| self.endings[index].0.clone());
        variables.chain(ending).collect::<Vec<_>>().join(" ")
    }
}
