//! The table as CSV, written row by row.

use super::{Outcome, Output};
use crate::engine::{Part, finish};
use crate::games::Run;
use crate::numbers::{System, Value};
use std::io::Write;

pub fn write(run: &mut Run, output: &Output, out: &mut impl Write) -> Outcome {
    let last = run.timeline.turns().min(if output.turns.is_some() { run.options.turns } else { u32::MAX });
    let system = output.system(run.options).unwrap_or(System::Float);
    run.timeline.check(last, system)?;
    let ids = run.state_ids()?;
    writeln!(out, "turn,{}", ids.join(","))?;
    for turn in 0..=last {
        let mut line = turn.to_string();
        for state in 0..ids.len() {
            let value = finish(&mut *run, |run| run.timeline.chance(turn, &Part::state(state), system))?;
            // Programs read this, so a double too small to trust is 0 here, not "< 1e-300".
            let value = if system == System::Float { Value::Float(value.size()) } else { value };
            line.extend([",", &value.to_string()]);
        }
        writeln!(out, "{line}")?;
    }
    Ok(())
}
