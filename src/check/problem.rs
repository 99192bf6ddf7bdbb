//! A game or a model as a contest problem: from the text of a case to its right answers.

use super::case::{Answer, Case, Feature};
use crate::engine::{Budget, Halt, Sliced, sliced};
use crate::error::{Cause, Error, Result};
use crate::games::contest::{Cases, Contest, OF_A_MODEL};
use crate::games::model::Explorer;
use crate::games::{Game, Input, Listing, Options, Reader, Run, listing};
use crate::language::{Filled, Form, Given, Layout};
use crate::limits::Limit;
use crate::numbers::{Modulus, System};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// How many slices a model's case may take at first, which is about two seconds. Each case that runs out halves that.
const MOST_SLICES: u32 = 600;
const FEWEST_SLICES: u32 = 30;

enum Rules {
    Game(&'static Listing),
    Model(String),
}

pub struct Problem {
    rules: Rules,
    pub contest: &'static Contest,
    pub layout: Layout,
    pub options: Options,
    /// What a diagnosis may say of an input.
    pub features: Vec<Feature>,
    allowance: Cell<u32>,
    budget: RefCell<Budget>,
}

/// Too many turns are out of range, and all else that is too much is past a limit.
pub fn is_too_large(error: &Error) -> bool {
    matches!(error.cause(), Cause::Limit(..) | Cause::OutOfRange { .. })
}

impl Problem {
    pub fn game(name: &str, options: Options) -> Result<Self> {
        let listing = listing(name)?;
        Ok(Self::new(Rules::Game(listing), &listing.contest, Layout::of_lines(listing.contest.layout)?, options))
    }

    pub fn model(source: &str, options: Options) -> Result<Self> {
        Ok(Self::new(Rules::Model(source.into()), &OF_A_MODEL, Layout::of_model(source)?, options))
    }

    fn new(rules: Rules, contest: &'static Contest, layout: Layout, options: Options) -> Self {
        let features = Feature::all(&layout, contest);
        let (allowance, budget) = (MOST_SLICES.into(), RefCell::default());
        Self { rules, contest, layout, options, features, allowance, budget }
    }

    pub fn is_model(&self) -> bool {
        matches!(self.rules, Rules::Model(_))
    }

    /// Whether a run of a program answers many cases.
    pub fn is_batch(&self) -> bool {
        matches!(self.contest.cases, Cases::Many { .. })
    }

    /// What a program reads for these cases.
    pub fn input<'a>(&self, cases: impl IntoIterator<Item = &'a str>) -> String {
        let closing = if let Cases::Many { closing, .. } = self.contest.cases { closing } else { "" };
        cases.into_iter().collect::<String>() + closing
    }

    /// Counts estimated nanoseconds of the checker's own work, and pauses when a slice is full.
    pub async fn pace(&self, cost: u64) {
        self.budget.borrow_mut().spend(cost);
        // A budget never fails.
        let _ = sliced(|| self.budget.borrow_mut().check(0, 1)).await;
    }

    /// A game's cases, and their transcript if it is wanted. A model's text is one case.
    pub async fn read(&self, given: Given<'_>, transcribe: bool) -> Result<(Input, Option<String>)> {
        let mut reader = self.reader(given, transcribe)?;
        let input = sliced(|| reader.read(&mut Budget::default())).await?;
        Ok((input, reader.transcript()))
    }

    fn reader(&self, given: Given, transcribe: bool) -> Result<Box<dyn Reader>> {
        match (&self.rules, given) {
            (Rules::Model(source), _) => Ok(Box::new(Explorer::new(source, given)?)),
            (Rules::Game(game), Given::JudgeText(text) | Given::Values(text)) => {
                (game.reader)(text.into(), self.options, transcribe)
            }
        }
    }

    /// Fails as too large where a model would keep the check waiting.
    pub async fn solve(&self, input: &Filled) -> Result<Rc<Case>> {
        let mut slices = Slices { used: 0, most: if self.is_model() { self.allowance.get() } else { u32::MAX } };
        let solved = async {
            let game = self.game_of(&input.text, &mut slices).await?;
            let answers = self.answers_within(&game, &mut slices).await?;
            Ok((game, answers))
        };
        let solved: Result<_> = solved.await;
        if slices.used > slices.most {
            self.allowance.set((slices.most / 2).max(FEWEST_SLICES));
        }
        let (game, answers) = solved?;
        Ok(Rc::new(Case { slices: slices.used, ..Case::new(self, Some(input), &game, answers) }))
    }

    pub async fn solve_text(&self, text: &str) -> Result<Rc<Case>> {
        self.solve(&self.layout.read(text)?).await
    }

    /// The answers to a text that is about as quick as the quick cases.
    pub async fn quick_answers(&self, text: &str) -> Result<Vec<Answer>> {
        let mut slices = Slices { used: 0, most: FEWEST_SLICES };
        self.answers_within(&self.game_of(text, &mut slices).await?, &mut slices).await
    }

    /// One result of such a text, by another prime.
    pub async fn quick_residue(&self, text: &str, result: &str, modulus: Modulus) -> Result<String> {
        let mut slices = Slices { used: 0, most: FEWEST_SLICES };
        let mut run = Run::new(self.game_of(text, &mut slices).await?, self.options);
        Ok(slices.finish(|| run.result(result, System::Mod(modulus))).await?.to_string())
    }

    pub async fn answers(&self, game: &Rc<dyn Game>) -> Result<Vec<Answer>> {
        self.answers_within(game, &mut Slices { used: 0, most: u32::MAX }).await
    }

    async fn game_of(&self, text: &str, slices: &mut Slices) -> Result<Rc<dyn Game>> {
        let set_up = if self.is_model() { 500_000 } else { 30_000 };
        self.pace(set_up + 100 * text.len() as u64).await;
        let mut reader = self.reader(Given::JudgeText(text), false)?;
        let mut input = slices.finish(|| reader.read(&mut Budget::default())).await?;
        input.cases.pop().ok_or_else(|| Cause::EmptyInput.into())
    }

    async fn answers_within(&self, game: &Rc<dyn Game>, slices: &mut Slices) -> Result<Vec<Answer>> {
        let mut run = Run::new(game.clone(), self.options);
        let texts = slices.finish(|| run.judge()).await?;
        let scale = f64::from(self.contest.conventions.certainty());
        let mut answers = Vec::new();
        for ((name, form), text) in game.judged().into_iter().zip(texts.split_whitespace()) {
            let value = match form {
                Form::Within(..) => text.parse().ok(),
                _ => slices.finish(|| run.result(&name, System::Float)).await.ok().map(|it| it.size() * scale),
            };
            let form = if form == Form::Residue(None) { Form::Residue(Some(self.options.modulus)) } else { form };
            answers.push(Answer { name, text: text.into(), form, value: value.unwrap_or(f64::NAN) });
        }
        Ok(answers)
    }
}

/// Work is counted in slices and not in seconds, so that a seed gives the same cases on every machine.
struct Slices {
    used: u32,
    most: u32,
}

impl Slices {
    async fn finish<T>(&mut self, mut work: impl FnMut() -> Sliced<T>) -> Result<T> {
        sliced(|| {
            let outcome = work();
            self.used += u32::from(matches!(outcome, Err(Halt::Pause(_))));
            if self.used > self.most { Err(Cause::Limit(Limit::ModelWork, u64::MAX).into()) } else { outcome }
        })
        .await
    }
}
