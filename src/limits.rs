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
    /// The turns and the states of a horizon that is reached by repeated squaring.
    SquaredTurns,
    SquaredStates,
    /// States of a chain whose matrices are shown.
    MatrixStates,
    /// States × turns of a timeline.
    Cells,
    /// Decimal digits in the denominator of an exact value.
    ExactDigits,
    /// Digits handled over all exact rows up to a turn.
    ExactWork,
    /// Digits held by one exact row.
    ExactMemory,
    ModelBytes,
    /// Of blocks, expressions and lists.
    Nesting,
    Names,
    Variables,
    /// Integers in a state, a list's items included.
    Places,
    /// Results that loops make, and terms of an objective.
    Results,
    /// Operations in the code of one table or result.
    CodeLength,
    /// Numbers, names and operations in a recurrence that is typeset.
    PrintedTerms,
    /// Cells that a model's tables compute in one number system.
    TableCells,
    /// The interpreter's operations for a cell that is needed exactly, with all that it reads.
    ExactCellWork,
    /// In a model's judge text.
    InputNumbers,
    /// In the same.
    Cases,
    ModelStates,
    /// Bytes that one model holds.
    Memory,
    /// Bytes that all the models of a page or a program hold. WebAssembly has 4 GB.
    SharedMemory,
    /// The interpreter's operations for one state.
    StepWork,
    /// Units of work for a model's constants, states, policy and results in doubles, all together.
    /// Its residues have as many, and so has the work in more digits than a double's.
    ModelWork,
    /// The same for all its results in fractions.
    FractionWork,
    /// Entries that elimination adds.
    FillIn,
    /// Digits of one number inside a model.
    ModelDigits,
    /// Decimal places between the point and a rounded result's leading digit.
    Exponent,
}

impl Limit {
    pub const fn most(self) -> u64 {
        match self {
            Self::InputBytes => 128 << 20,
            Self::MukjjippaTurns | Self::StepWork | Self::InputNumbers => 2_000_000,
            Self::ModelStates => 8_000_000,
            Self::ModelBytes => 1 << 20,
            Self::SquaredTurns => 1_000_000_000_000_000_000,
            Self::SquaredStates => 300,
            Self::MatrixStates => 12,
            Self::Nesting => 100,
            Self::Names => 200,
            Self::Variables => 8,
            Self::Places => 64,
            Self::Results => 20_000,
            Self::PrintedTerms => 3000,
            Self::CodeLength => 1_000_000,
            Self::ExactCellWork => 50_000_000,
            Self::Memory => 1 << 30,
            Self::SharedMemory => 5 << 29,
            Self::FillIn => 12_000_000,
            Self::Exponent => 1_000_000_000_000_000,
            Self::ModelDigits => 10_000,
            Self::WeightDigits | Self::WeightExponent => 30,
            Self::States | Self::ExactDigits | Self::Cases => 100_000,
            Self::Turns | Self::TableCells => 10_000_000,
            Self::Cells | Self::ExactWork | Self::FractionWork => 10_000_000_000,
            Self::ModelWork => 20_000_000_000,
            Self::ExactMemory => 20_000_000,
        }
    }
}

/// The largest HP, D and number of sides.
pub const VAMPIROS_VALUE: u64 = 1_000_000_000;
