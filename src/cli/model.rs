//! `probdp run`.

use super::{Outcome, Output, read_input, trace};
use crate::engine::{Budget, finish};
use crate::games::model::Explorer;
use crate::games::{Reader, Run};
use crate::numbers::System;
use crate::read::decode;
use std::io::Write;
use std::path::Path;

pub fn run(path: &Path, settings: &[String], output: &Output, out: &mut impl Write) -> Outcome {
    let options = output.options(None)?;
    let explorer = Explorer::new(&decode(read_input(Some(path))?)?, &settings.join("\n"))?;
    let game = finish(explorer, |explorer| explorer.read(&mut Budget::default()))?.cases.remove(0);
    let mut run = Run::new(game.clone(), options);
    if output.trace {
        return trace::write(&mut run, output, out);
    }
    let outline = game.declarations()?.outline();
    let system = output.system(options).unwrap_or(System::Float);
    for name in outline.results.iter().map(|result| &result.name) {
        writeln!(out, "{name} = {}", finish(&mut run, |run| run.result(name, system))?)?;
    }
    if outline.may_never_end {
        let system = if system == System::Exact { system } else { System::Float };
        eprintln!("probdp: the game may never end, with chance {}", finish(run, |run| run.never_ends(system))?);
    }
    Ok(())
}
