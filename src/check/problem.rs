//! A game or a model as a contest problem: from the text of a case to its right answers.

use super::case::{Answer, Case, Feature};
use crate::error::{Cause, Error, Result};
use crate::games::contest::{Cases, Contest, OF_A_MODEL};
use crate::games::{Input, Listing, listing};
use crate::language::{Filled, Form, Given, Layout};
use crate::model::Model;
use crate::numbers::{Modulus, System};
use crate::query::{Game, Options, Run};
use crate::work::Budget;
use std::cell::Cell;
use std::rc::Rc;

/// How much work a model's case may take at first. Each case that runs out halves that.
/// It is a count and not a time, so that a seed gives the same cases on every machine.
const MOST_WORK: u64 = 2_000_000_000;
const LEAST_WORK: u64 = 100_000_000;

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
    allowance: Cell<u64>,
    /// For the checker's own work, which has no limit.
    budget: Budget,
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
        let (allowance, budget) = (MOST_WORK.into(), Budget::default());
        Self { rules, contest, layout, options, features, allowance, budget }
    }

    pub fn is_model(&self) -> bool {
        matches!(self.rules, Rules::Model(_))
    }

    /// A model's text.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn source(&self) -> Option<&str> {
        if let Rules::Model(source) = &self.rules { Some(source) } else { None }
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

    /// Counts the checker's own work, and pauses when a slice is over.
    pub async fn pace(&self, work: u64) {
        // This budget never refuses.
        let _ = self.budget.pace(work).await;
    }

    /// A game's cases, and their transcript if it is wanted. A model's text is one case.
    pub async fn read(&self, given: Given<'_>, transcribe: bool) -> Result<(Input, Option<String>)> {
        self.read_within(given, transcribe, &Budget::for_model(None)).await
    }

    async fn read_within(
        &self,
        given: Given<'_>,
        transcribe: bool,
        budget: &Budget,
    ) -> Result<(Input, Option<String>)> {
        match (&self.rules, given) {
            (Rules::Model(source), _) => {
                let model = Model::load(source, given, budget).await?;
                Ok((Input { cases: vec![Rc::new(model)], ..Input::default() }, None))
            }
            (Rules::Game(game), Given::JudgeText(text) | Given::Values(text)) => {
                let read = (game.read)(text.into(), self.options, transcribe).await;
                Ok((read.input?, read.transcript))
            }
        }
    }

    /// Fails as too large where a model would keep the check waiting. Where its rules would, its tables are tried.
    pub async fn solve(&self, input: &Filled) -> Result<Rc<Case>> {
        let allowance = self.allowance.get();
        let budget = Budget::for_model(Some(allowance));
        let solved = async { self.case_of(input, self.game_of(&input.text, &budget).await?, &budget).await }.await;
        if budget.model_work() > allowance {
            self.allowance.set((allowance / 2).max(LEAST_WORK));
        }
        match (solved, &self.rules) {
            (Err(error), Rules::Model(source)) if is_too_large(&error) && self.layout.has_claims() => {
                let budget = Budget::for_model(Some(MOST_WORK));
                let model = Model::by_its_tables(source, Given::JudgeText(&input.text), &budget).await?;
                self.case_of(input, Rc::new(model.ok_or(error)?), &budget).await
            }
            (solved, _) => solved,
        }
    }

    async fn case_of(&self, input: &Filled, game: Rc<dyn Game>, budget: &Budget) -> Result<Rc<Case>> {
        let answers = self.answers(&game).await?;
        Ok(Rc::new(Case { work: budget.model_work(), ..Case::new(self, Some(input), &game, answers) }))
    }

    pub async fn solve_text(&self, text: &str) -> Result<Rc<Case>> {
        self.solve(&self.layout.read(text)?).await
    }

    /// The answers to a text that is about as quick as the quick cases.
    pub async fn quick_answers(&self, text: &str) -> Result<Vec<Answer>> {
        self.answers(&self.game_of(text, &Budget::for_model(Some(LEAST_WORK))).await?).await
    }

    /// One result of such a text, by another prime.
    pub async fn quick_residue(&self, text: &str, result: &str, modulus: Modulus) -> Result<String> {
        let run = Run::new(self.game_of(text, &Budget::for_model(Some(LEAST_WORK))).await?, self.options);
        Ok(run.result(result, System::Mod(modulus)).await?.to_string())
    }

    async fn game_of(&self, text: &str, budget: &Budget) -> Result<Rc<dyn Game>> {
        let set_up = if self.is_model() { 500_000 } else { 30_000 };
        self.pace(set_up + 100 * text.len() as u64).await;
        let (mut input, _) = self.read_within(Given::JudgeText(text), false, budget).await?;
        input.cases.pop().ok_or_else(|| Cause::EmptyInput.into())
    }

    pub async fn answers(&self, game: &Rc<dyn Game>) -> Result<Vec<Answer>> {
        let run = Run::new(game.clone(), self.options);
        let texts = run.judge().await?;
        let scale = f64::from(self.contest.conventions.certainty());
        let mut answers = Vec::new();
        for ((name, form), text) in game.judged().into_iter().zip(texts.split_whitespace()) {
            let value = match form {
                Form::Within(..) => text.parse().ok(),
                _ => run.result(&name, System::Float).await.ok().map(|it| it.size() * scale),
            };
            let form = if form == Form::Residue(None) { Form::Residue(Some(self.options.modulus)) } else { form };
            answers.push(Answer { name, text: text.into(), form, value: value.unwrap_or(f64::NAN) });
        }
        Ok(answers)
    }
}
