//! Exercises: a small input drawn from a seed, and the marking of a guess.

mod marking;
#[cfg(test)]
mod tests;

pub use marking::{Marked, mark};

use crate::error::{Cause, Result};
use crate::games::{listing, read_all};
use crate::language::{Given, SmallValues};
use crate::model::Model;
use crate::numbers::{System, Value};
use crate::query::{Game, Options, Run};
use crate::work::Budget;
use oorandom::Rand32;
use std::rc::Rc;

/// So many inputs are tried, each with so much work. Links hold seeds, so a change here changes what they open.
const TRIES: usize = 150;
/// After each so many, a little more difficulty will do. Otherwise every seed would end on the one easiest input.
const PATIENCE: usize = 10;
const WORK: u64 = 1_000_000;

/// How far a count lies outside a range.
fn outside(count: u64, [least, most]: [u64; 2]) -> u64 {
    3 * least.saturating_sub(count) + count.saturating_sub(most)
}

/// 0 for an input that has something to work out, and can be worked by hand.
async fn difficulty(game: Rc<dyn Game>) -> Result<u64> {
    let run = Run::new(game.clone(), Options::default());
    let Value::Exact(answer) = run.result("answer", System::Exact).await? else { return Err(Cause::NoValue.into()) };
    let dull = if answer.is_zero() || answer.is_one() { 20 } else { 2 * u64::from(answer.denominator().is_one()) };
    let digits = dull + outside(answer.to_string().len() as u64, [0, 7]);
    if let Ok(tables) = game.tables() {
        let filling = tables.filling().await?;
        return Ok(digits + outside(filling.cells.into(), [4, 16]) + outside(filling.steps.into(), [1, 7]));
    }
    let length = match game.turns() {
        Some(turns) => outside(turns.into(), [3, 3]),
        None if game.classes().is_some() => outside(game.states(), [3, 4]),
        None => outside(run.stages().await?.iter().map(|it| it.together.into()).max().unwrap_or(0), [0, 3]),
    };
    let least = if game.classes().is_some() { 2 } else { 4 };
    Ok(digits + length + outside(game.states(), [least, 9]))
}

/// The first that is easy enough, or else the easiest. `draw` gives an input and its difficulty.
async fn easiest(mut draw: impl AsyncFnMut() -> Result<(String, u64)>) -> Option<String> {
    let mut best: Option<(u64, String)> = None;
    for tried in 0..TRIES {
        match draw().await {
            Ok((text, found)) if best.as_ref().is_none_or(|it| found < it.0) => best = Some((found, text)),
            _ => {}
        }
        if best.as_ref().is_some_and(|it| it.0 <= (tried / PATIENCE) as u64) {
            break;
        }
    }
    best.map(|it| it.1)
}

/// Judge text.
pub async fn game_exercise(problem: &str, seed: u32) -> Result<String> {
    let (draw, mut random) = (listing(problem)?.draw_small, Rand32::new(seed.into()));
    let found = easiest(async || {
        let text = draw(&mut random);
        let game = read_all(problem, text.clone().into(), Options::default()).await?.remove(0);
        Ok((text, difficulty(game).await?))
    });
    Ok(found.await.expect("every drawn input is legal"))
}

/// The values of its parameters. Where no others work, there are none, and the defaults stand.
pub async fn model_exercise(source: &str, seed: u32) -> Result<String> {
    let budget = || Budget::for_model(Some(WORK));
    let (values, mut random, mut tried) = (SmallValues::of(source, &budget())?, Rand32::new(seed.into()), Vec::new());
    let found = easiest(async || {
        let text = values.draw(&mut random, &budget())?;
        if tried.contains(&text) {
            return Err(Cause::NoValue.into());
        }
        tried.push(text.clone());
        let game: Rc<dyn Game> = Rc::new(Model::load(source, Given::Values(&text), &budget()).await?);
        // One of anything, such as a single roll, seldom shows a problem's point.
        let ones = text.lines().filter(|it| it.ends_with("=1")).count() as u64;
        Ok((text, difficulty(game).await? + 2 * ones))
    });
    Ok(found.await.unwrap_or_default())
}
