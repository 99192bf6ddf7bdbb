//! Every bound on size and work. They are listed for users in docs/input.md.

/// Each limit is checked before the work that it guards begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    InputBytes,
    MukjjippaTurns,
    WeightDigits,
    WeightExponent,
    States,
    Turns,
    /// States × turns of a timeline.
    Cells,
    /// Decimal digits in the denominator of an exact value.
    ExactDigits,
    /// Digits handled over all exact rows up to a turn: about ten seconds' worth.
    ExactWork,
    /// Digits held by one exact row.
    ExactMemory,
    ModelBytes,
    /// Of blocks, expressions and lists.
    Nesting,
    Names,
    Variables,
    ModelStates,
    /// Moves kept for a model that is played to its end.
    Moves,
    /// The interpreter's operations for one state.
    StepWork,
    /// Operations for a whole search or solve: some seconds' worth.
    ModelWork,
    /// Entries that elimination adds.
    FillIn,
    /// Digits of one number inside a model.
    ModelDigits,
    /// Digits of all the chances, or of all the exact values, that a model holds.
    TotalDigits,
}

impl Limit {
    pub const fn most(self) -> u64 {
        match self {
            Self::InputBytes => 128 << 20,
            Self::MukjjippaTurns | Self::ModelStates | Self::StepWork => 2_000_000,
            Self::ModelBytes => 1 << 20,
            Self::Nesting => 100,
            Self::Names => 200,
            Self::Variables => 8,
            Self::Moves => 12_000_000,
            Self::ModelWork => 500_000_000,
            Self::FillIn => 5_000_000,
            Self::ModelDigits => 10_000,
            Self::TotalDigits => 100_000_000,
            Self::WeightDigits | Self::WeightExponent => 30,
            Self::States | Self::ExactDigits => 100_000,
            Self::Turns => 10_000_000,
            Self::Cells | Self::ExactWork => 10_000_000_000,
            Self::ExactMemory => 20_000_000,
        }
    }
}

/// The largest HP, D and number of sides.
pub const VAMPIROS_VALUE: u64 = 1_000_000_000;
