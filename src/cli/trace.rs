//! The table as CSV, written row by row.

use super::Outcome;
use crate::engine::{Part, finish};
use crate::games::Run;
use crate::numbers::{System, Value};
use std::io::Write;

pub fn write(run: &mut Run, last: u32, system: System, out: &mut impl Write) -> Outcome {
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
