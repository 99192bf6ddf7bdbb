use super::Excerpt;

/// What can be wrong with a model.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    Expected(&'static str),
    ExpectedName,
    ExpectedValue,
    ExpectedMove,
    Unexpected(Excerpt),
    /// Another language's way of writing this.
    WriteInstead(&'static str),
    Indentation,
    /// With the keyword that was probably meant.
    UnknownLine(Option<String>),
    /// With the name that was probably meant.
    UnknownName(Excerpt, Option<String>),
    NameTaken(Excerpt),
    OutOfPlace(Excerpt),
    NotChangeable(Excerpt),
    Lacks(&'static str),
    Repeated(&'static str),
    TurnWithoutTurns,
    /// The function, and how many arguments it takes.
    Arguments(&'static str, usize),
    ResultArithmetic,
    NotAList,
    IsAList,
    NotWhole(Excerpt),
    DivisionByZero,
    /// The index, and the list's length.
    Index(i64, usize),
    /// What a state's chances add up to.
    Sum(Excerpt),
    /// A value on the way is too small or too large for a double.
    PastDoubles,
    /// With the chance of that.
    MayNeverEnd(String),
}

impl Fault {
    pub(super) fn code(&self) -> &'static str {
        match self {
            Self::Sum(_) => "chance-sum",
            Self::MayNeverEnd(_) => "may-never-end",
            Self::NotAList | Self::IsAList | Self::NotWhole(_) | Self::DivisionByZero | Self::Index(..) => "bad-value",
            Self::PastDoubles => "limit",
            Self::UnknownName(..) => "unknown-name",
            _ => "syntax",
        }
    }
}
