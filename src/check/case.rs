//! One input with its right answers, and what can be said about it.

use super::problem::Problem;
use crate::games::contest::Contest;
use crate::language::{Filled, Form, Layout};
use crate::numbers::Modulus;
use crate::query::Game;
use std::rc::Rc;

/// A game with a longer text is not kept.
const KEPT_BYTES: usize = 100_000;

pub struct Case {
    /// Empty where the input has no form as judge text.
    pub text: String,
    pub answers: Vec<Answer>,
    /// By the problem's features. One that this case lacks is NaN.
    pub features: Vec<f64>,
    /// How many numbers the input has, and their sizes' sum.
    pub size: (usize, u64),
    /// What solving its model took.
    pub work: u64,
    /// For its wrong solver.
    pub game: Option<Rc<dyn Game>>,
}

#[derive(Clone)]
pub struct Answer {
    pub name: String,
    /// As the judge wants it.
    pub text: String,
    /// A residue's has its prime.
    pub form: Form,
    /// Before rounding. For a residue, the number that it stands for.
    pub value: f64,
}

impl Answer {
    pub fn modulus(&self) -> Option<Modulus> {
        if let Form::Residue(modulus) = self.form { modulus } else { None }
    }

    /// How far from `value` a number may be, and still be a right answer for it.
    pub fn tolerance(&self, value: f64) -> f64 {
        match self.form {
            Form::Residue(_) => 0.0,
            Form::Decimals(decimals) => 0.5 * 0.1_f64.powi(decimals as i32),
            Form::Within(error, _) => error * value.abs().max(1.0),
        }
    }
}

/// A number that each case has.
#[derive(Clone, Debug, PartialEq)]
pub enum Feature {
    /// A single number of the input.
    Given(String),
    /// A `let` of the model.
    Derived(String),
    Least(String),
    Most(String),
    /// The largest number in any of several lists.
    Largest,
    /// The right answer, where there is only one.
    Answer,
}

impl Feature {
    /// In the order of [`Case::features`].
    pub fn all(layout: &Layout, contest: &Contest) -> Vec<Self> {
        let mut features = Vec::new();
        for field in &layout.fields {
            let name = contest.written(&field.name);
            if field.is_list() {
                features.extend([Self::Least(name.clone()), Self::Most(name)]);
            } else {
                features.push(Self::Given(name));
            }
        }
        features.extend(layout.derived_names().map(|name| Self::Derived(contest.written(name))));
        features.extend([Self::Largest, Self::Answer]);
        features
    }
}

impl Case {
    pub fn new(problem: &Problem, input: Option<&Filled>, game: &Rc<dyn Game>, answers: Vec<Answer>) -> Self {
        let text = input.map_or_else(String::new, |it| it.text.clone());
        let is_kept = game.wrong_solver().is_some() && text.len() <= KEPT_BYTES;
        let mut case =
            Self { text, answers, features: Vec::new(), size: (0, 0), work: 0, game: is_kept.then(|| game.clone()) };
        if let Some(input) = input {
            case.measure(&problem.layout, input);
        }
        case.features.resize(problem.features.len(), f64::NAN);
        case
    }

    fn measure(&mut self, layout: &Layout, input: &Filled) {
        let mut largest = f64::NAN;
        for (at, field) in layout.fields.iter().enumerate() {
            let (mut least, mut most) = (f64::NAN, f64::NAN);
            layout.each_size(input, at, &mut |size| {
                least = least.min(size);
                most = most.max(size);
            });
            self.features.push(least);
            if field.is_list() {
                self.features.push(most);
                largest = largest.max(most);
            }
        }
        self.size = layout.size(input);
        self.features.extend(layout.derived(input));
        let lists = layout.fields.iter().filter(|it| it.is_list()).count();
        self.features.push(if lists > 1 { largest } else { f64::NAN });
        if let [answer] = &self.answers[..] {
            self.features.push(answer.text.parse().unwrap_or(f64::NAN));
        }
    }
}
