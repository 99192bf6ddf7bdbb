//! Legal inputs: the edges of the ranges, and random ones that grow.

use crate::error::Result;
use crate::language::{Filled, Layout, Place};
use oorandom::Rand64;
use std::collections::BTreeSet;

/// How often an input is drawn again when it breaks a requirement.
const TRIES: usize = 40;

/// Longer lists cost more than they tell. The edge cases have the longest.
const LONGEST_LIST: i64 = 10_000;

/// How the items of lists are drawn.
#[derive(Clone, Copy, PartialEq)]
#[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "only the command line tries the upper edges"))]
pub enum Items {
    /// From their whole range.
    Any,
    /// From a range that grows with the input.
    Small,
    /// Half are as low as can be.
    Sparse,
    /// These two meet the usual requirements: a permutation, or a sorted list.
    Distinct,
    Rising,
    Least,
    Most,
}

const STYLES: [Items; 8] =
    [Items::Small, Items::Any, Items::Small, Items::Any, Items::Sparse, Items::Any, Items::Distinct, Items::Rising];

pub struct Generator<'a> {
    layout: &'a Layout,
    random: Rand64,
}

impl<'a> Generator<'a> {
    pub fn new(layout: &'a Layout, seed: u64) -> Self {
        Self { layout, random: Rand64::new(seed.into()) }
    }

    /// `growth` is 0 for a tiny input, and 1 for one of any size.
    pub fn random(&mut self, growth: f64) -> Result<Filled> {
        self.retried(None, &|_| None, growth)
    }

    /// An input whose single numbers are settled by `single`, where that gives one.
    pub fn edge(&mut self, items: Items, single: &dyn Fn(&Place) -> Option<i64>) -> Result<Filled> {
        self.retried(Some(items), single, 0.0)
    }

    fn retried(
        &mut self,
        mut items: Option<Items>,
        single: &dyn Fn(&Place) -> Option<i64>,
        growth: f64,
    ) -> Result<Filled> {
        let mut tries = 1;
        loop {
            let style = items.take().unwrap_or_else(|| STYLES[self.random.rand_range(0..STYLES.len() as u64) as usize]);
            match self.draw(style, single, growth) {
                Err(error) if tries < TRIES && !super::is_too_large(&error) => tries += 1,
                outcome => return outcome,
            }
        }
    }

    fn draw(&mut self, items: Items, single: &dyn Fn(&Place) -> Option<i64>, growth: f64) -> Result<Filled> {
        let (layout, random) = (self.layout, &mut self.random);
        // By field, the items of the list that is being drawn.
        let mut taken = vec![BTreeSet::new(); layout.fields.len()];
        layout.write(true, &mut |place| {
            let field = &layout.fields[place.field];
            let whole = [place.low, place.high];
            let near = || if field.scale() > 1 { whole } else { window(place, growth) };
            if !field.is_list() {
                let [low, high] = near();
                let high =
                    if layout.is_length(place.field) { high.min(low.saturating_add(LONGEST_LIST)) } else { high };
                return single(place).or_else(|| Some(between(random, [low, high])));
            }
            let taken = &mut taken[place.field];
            if place.indices.last() == Some(&1) {
                taken.clear();
            }
            let item = match items {
                Items::Any | Items::Distinct | Items::Rising if layout.is_length(place.field) => {
                    between(random, near())
                }
                Items::Any => between(random, whole),
                Items::Sparse if random.rand_float() < 0.5 => place.low,
                Items::Small | Items::Sparse => between(random, near()),
                Items::Least => place.low,
                Items::Most => place.high,
                Items::Distinct => {
                    (0..TRIES).map(|_| between(random, whole)).find(|it| !taken.contains(it)).unwrap_or(place.low)
                }
                Items::Rising => {
                    let near = near();
                    let step = between(random, [1, near[1].saturating_sub(near[0]).max(2) / 2]);
                    taken.last().map_or(near[0], |last: &i64| last.saturating_add(step)).clamp(place.low, place.high)
                }
            };
            if matches!(items, Items::Distinct | Items::Rising) {
                taken.insert(item);
            }
            Some(item)
        })
    }
}

/// The plainest number of a range.
pub fn simplest(place: &Place) -> i64 {
    0.clamp(place.low, place.high)
}

/// The part of a range around its plainest number. It stays small for long, since most bugs show on small inputs.
fn window(place: &Place, growth: f64) -> [i64; 2] {
    let span = place.high.abs_diff(place.low) as f64;
    let reach = span.powf(growth.powi(4)).max(3.0 + 12.0 * growth).ceil() as i64;
    let centre = simplest(place);
    [centre.saturating_sub(reach).max(place.low), centre.saturating_add(reach).min(place.high)]
}

fn between(random: &mut Rand64, [low, high]: [i64; 2]) -> i64 {
    low.wrapping_add_unsigned(random.rand_range(0..high.abs_diff(low).saturating_add(1)))
}
