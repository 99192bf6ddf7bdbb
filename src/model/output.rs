//! Results as a judge wants them printed. Every digit is right, or the result is refused.

use super::Model;
use super::results::{Lack, Subject};
use crate::error::{Cause, Fault, Result};
use crate::language::Form;
use crate::numbers::{Modulus, System, Wide, with_decimals};
use crate::tables::Tracked;
use dashu_int::UBig;
use dashu_ratio::RBig;
use std::cell::RefCell;

/// A result within a tolerance is printed with so many more decimals.
const SPARE_DECIMALS: usize = 3;

impl Model {
    /// A line for each `output` line. `modulus` serves those that name none.
    pub(super) async fn output(&self, modulus: Modulus) -> Result<String> {
        let mut lines = Vec::new();
        for &(show, form) in &self.typed.program.outputs {
            let mut items = Vec::new();
            for result in self.typed.results.shown_by(show).map(Subject::Result) {
                items.push(match form {
                    Form::Residue(own) => {
                        self.results().value(result, System::Mod(own.unwrap_or(modulus))).await?.to_string()
                    }
                    Form::Decimals(decimals) => self.rounded(result, decimals).await?,
                    Form::Within(_, decimals) => self.within(result, decimals).await?,
                });
            }
            lines.push(items.join(" "));
        }
        if lines.is_empty() {
            return Err(Cause::Model(Fault::Lacks("output answer within 1e-9")).into());
        }
        Ok(lines.join("\n"))
    }

    /// To an absolute or relative error of a tenth of the last decimal.
    async fn within(&self, result: Subject<'_>, decimals: usize) -> Result<String> {
        let tolerance = Wide::of_fraction(&unit(decimals + 1));
        let lack = |found: &Tracked, _: &[Modulus]| {
            let it = found.estimate();
            Ok(it.missing_bits(tolerance.max(tolerance * it.value.size())).map(Lack::Bits))
        };
        let estimate = self.results().refined(result, &lack).await?;
        Ok(with_decimals(&estimate.value.checked_fraction()?, decimals + SPARE_DECIMALS))
    }

    /// No number of digits tells which way an exact tie goes, so the point half way is tried by its residues.
    async fn rounded(&self, result: Subject<'_>, decimals: usize) -> Result<String> {
        let (unit, tie) = (unit(decimals), RefCell::new(None));
        let lack = |found: &Tracked, primes: &[Modulus]| {
            let it = &found.estimate();
            if let Some(bits) = it.missing_bits(Wide::of_fraction(&unit) / Wide::of(4.0)) {
                return Ok(Some(Lack::Bits(bits)));
            }
            let value = it.value.checked_fraction()?;
            let half_way = (RBig::from((&value / &unit).floor()) + RBig::from_parts(1.into(), 2_u8.into())) * &unit;
            if it.error.is_zero() || Wide::of_fraction(&(value - &half_way)).abs().exceeds(it.error) {
                return Ok(None);
            }
            let is_tie = found.has_fingerprint(|place| primes.get(place)?.of_fraction(&half_way).ok());
            tie.replace(is_tie.then_some(half_way));
            Ok((!is_tie).then_some(if primes.is_empty() { Lack::Fingerprint } else { Lack::Bits(0) }))
        };
        let estimate = self.results().refined(result, &lack).await?;
        Ok(with_decimals(&tie.into_inner().map_or_else(|| estimate.value.checked_fraction(), Ok)?, decimals))
    }
}

/// The worth of the last of so many decimals.
fn unit(decimals: usize) -> RBig {
    RBig::from_parts(1.into(), UBig::from(10_u8).pow(decimals))
}
