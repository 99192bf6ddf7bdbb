//! Results as a judge wants them printed.

use super::Model;
use super::estimate::Estimate;
use crate::engine::{Halt, Sliced};
use crate::error::{Cause, Fault, Result};
use crate::language::Form;
use crate::limits::Limit;
use crate::numbers::{Domain, Modulus, System, with_decimals};
use dashu_ratio::RBig;

/// A result within a tolerance is printed with so many more decimals.
const SPARE_DECIMALS: usize = 3;

impl Model {
    /// A line for each `output` line. `modulus` serves those that name none.
    pub(super) fn output(&self, modulus: Modulus) -> Sliced<String> {
        let mut lines = Vec::new();
        for &(show, form) in &self.script.program.outputs {
            let mut items = Vec::new();
            for result in self.script.formulas.shown_by(show) {
                items.push(match form {
                    Form::Residue(own) => self.term(result.term, System::Mod(own.unwrap_or(modulus)))?.to_string(),
                    Form::Decimals(decimals) => self.rounded(result.term, decimals, &|estimate| {
                        let (value, error) = (fraction(estimate)?, estimate.error.fraction());
                        Ok(with_decimals(&(&value - &error), decimals) == with_decimals(&(value + error), decimals))
                    })?,
                    Form::Within(_, decimals) => self.rounded(result.term, decimals + SPARE_DECIMALS, &|estimate| {
                        Ok(estimate.is_within(0.1_f64.powi(decimals as i32 + 1)))
                    })?,
                });
            }
            lines.push(items.join(" "));
        }
        if lines.is_empty() {
            return Err(Cause::Model(Fault::Lacks("output answer within 1e-9")).into());
        }
        Ok(lines.join("\n"))
    }

    /// Computes with more and more digits until there are enough.
    fn rounded(&self, term: usize, decimals: usize, is_enough: &dyn Fn(&Estimate) -> Result<bool>) -> Sliced<String> {
        let mut closest = None;
        for domain in [Domain::Wide, Domain::Pair, Domain::Exact] {
            match self.results.borrow_mut().settled(self, term, domain) {
                Err(Halt::Fail(error)) if domain == Domain::Exact && error.is_past_limit() => {}
                other => closest = Some(other?),
            }
            if let Some(estimate) = closest.as_ref().filter(|it| !it.could_be_anything())
                && is_enough(estimate)?
            {
                return Ok(with_decimals(&fraction(estimate)?, decimals));
            }
        }
        // What is left open without fractions is at most which way a tie goes.
        let closest = closest.filter(|it| it.is_within(0.1_f64.powi(decimals as i32 + 1)));
        let span = self.script.formulas.terms[term].1;
        Ok(with_decimals(&fraction(&closest.ok_or_else(|| span.fault(Fault::Cancellation))?)?, decimals))
    }
}

fn fraction(estimate: &Estimate) -> Result<RBig> {
    let size = estimate.value.size();
    Limit::ExactDigits.check(if size.to_f64() > 1.0 { size.places() } else { 0 })?;
    Ok(estimate.value.fraction())
}
