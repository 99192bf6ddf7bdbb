//! The recurrence on machine words. A turn that doesn't fit them takes the plain path.

use super::{Events, F1, F2, F3, F4, F5, Mukjjippa};
use crate::engine::{NEGLIGIBLE, Residues, Step};
use crate::error::Result;
use crate::numbers::Modulus;
use std::ops::Range;

#[inline(always)]
#[expect(clippy::inline_always, reason = "the wasm build is optimised for size, and this runs for every turn")]
fn small_events(game: &Mukjjippa, turn: u32) -> Option<Events<u64>> {
    Some(Events::of(&game.a.small_weights(turn)?, &game.b.small_weights(turn)?))
}

#[cold]
fn reduced_events(game: &Mukjjippa, turn: u32, p: Modulus) -> Events<u64> {
    let Events { e1, e2, e3 } = game.events(turn);
    let [e1, e2, e3] = [e1, e2, e3].map(|weight| p.of_big(&weight).into());
    Events { e1, e2, e3 }
}

pub fn floats(game: &Mukjjippa, f: &mut Vec<f64>, rows: Range<u32>) -> Result<()> {
    let mut plain: Option<Step<_>> = None;
    for turn in rows.start + 1..=rows.end {
        let in_play = f[F1] + f[F2] + f[F3];
        if in_play == 0.0 {
            break;
        }
        let Some(Events { e1, e2, e3 }) = small_events(game, turn) else {
            plain.get_or_insert_default().take(f, game, turn)?;
            continue;
        };
        let total = (e1 + e2 + e3) as f64;
        let (e1, e2, e3) = (e1 as f64 / total, e2 as f64 / total, e3 as f64 / total);
        let kept = |chance: f64| if chance < NEGLIGIBLE { 0.0 } else { chance };
        f[F4] += f[F2] * e1;
        f[F5] += f[F3] * e1;
        f[F1] = kept(f[F1] * e1);
        f[F2] = kept(in_play * e2);
        f[F3] = kept(in_play * e3);
    }
    Ok(())
}

pub fn support(game: &Mukjjippa, f: &mut [bool], rows: Range<u32>) {
    for turn in rows.start + 1..=rows.end {
        let [e1, e2, e3] = small_events(game, turn).map_or_else(
            || {
                let Events { e1, e2, e3 } = game.events(turn);
                [e1, e2, e3].map(|weight| !weight.is_zero())
            },
            |Events { e1, e2, e3 }| [e1 > 0, e2 > 0, e3 > 0],
        );
        let in_play = f[F1] | f[F2] | f[F3];
        f[F4] |= f[F2] & e1;
        f[F5] |= f[F3] & e1;
        f[F1] &= e1;
        f[F2] = in_play & e2;
        f[F3] = in_play & e3;
    }
}

pub fn residues(game: &Mukjjippa, row: &mut Residues, rows: Range<u32>) -> Result<()> {
    let mut plain = Step::default();
    let mut done = montgomery(game, row, rows.clone());
    while done < rows.end {
        plain.take(row, game, done + 1)?;
        done = montgomery(game, row, done + 1..rows.end);
    }
    Ok(())
}

/// Steps without dividing for as long as the numbers allow, and returns the row reached.
///
/// Montgomery reduction leaves a factor of 2^-32. Every numerator and the denominator collect the
/// same number of them, so they cancel and nothing needs converting.
fn montgomery(game: &Mukjjippa, row: &mut Residues, rows: Range<u32>) -> u32 {
    let p = row.modulus.get();
    if p == 2 || p >= 1 << 30 {
        return rows.start;
    }
    let inverse = (0..4).fold(p, |x, _| x.wrapping_mul(2_u32.wrapping_sub(p.wrapping_mul(x))));
    let p = u64::from(p);
    // For x below p × 2^32.
    let reduce = |x: u64| {
        let lowered = (x >> 32) + p - ((u64::from((x as u32).wrapping_mul(inverse)) * p) >> 32);
        if lowered >= p { lowered - p } else { lowered }
    };
    let mut f: [u64; 5] = std::array::from_fn(|state| row.cells[state].unwrap_or(0).into());
    let mut denominator = u64::from(row.denominator);
    let mut done = rows.start;
    while done < rows.end {
        let Events { e1, e2, e3 } =
            small_events(game, done + 1).unwrap_or_else(|| reduced_events(game, done + 1, row.modulus));
        let total = e1 + e2 + e3;
        if total >> 32 >= p || reduce(total) == 0 {
            break;
        }
        let (e1, e2, e3, total) = (reduce(e1), reduce(e2), reduce(e3), reduce(total));
        let in_play = f[F1] + f[F2] + f[F3];
        f[F4] = reduce(f[F4] * total + f[F2] * e1);
        f[F5] = reduce(f[F5] * total + f[F3] * e1);
        f[F1] = reduce(f[F1] * e1);
        f[F2] = reduce(in_play * e2);
        f[F3] = reduce(in_play * e3);
        denominator = reduce(denominator * total);
        done += 1;
    }
    if done > rows.start {
        row.cells = f.iter().map(|&cell| Some(cell as u32)).collect();
        row.denominator = denominator as u32;
    }
    done
}
