//! Computes tables and results: the compiler's code, a cell at a time, in one precision after another.
//!
//! A cell is computed when it is first read, and cells that wait for others are kept on a stack of their own.

mod arithmetic;
mod engine;
mod precision;
mod runner;
mod stack;
mod store;

pub use arithmetic::Tracked;
pub use engine::{Computed, Engine, Outside, Root};
pub use precision::Precision;

use crate::error::Result;
use crate::language::{Expr, Formula, FormulaCompiler, Lists, Symbol, TypedModel};
use crate::work::{Budget, MemoryReservation};
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

/// So many precisions keep their cells.
const KEPT_ENGINES: usize = 6;

/// A model's compiled code, which all its precisions share.
pub struct Compiled {
    model: Rc<TypedModel>,
    lists: RefCell<Lists>,
    /// By table.
    tables: Vec<Formula>,
    /// By expression, once it is needed.
    expressions: RefCell<HashMap<usize, Rc<Formula>>>,
    memory: RefCell<MemoryReservation>,
}

fn bytes(formula: &Formula) -> u64 {
    256 * formula.code.instructions.len() as u64
}

impl Compiled {
    fn expression(&self, expr: &Expr, names: &[Symbol]) -> Result<Rc<Formula>> {
        if let Some(known) = self.expressions.borrow().get(&expr.id) {
            return Ok(known.clone());
        }
        let formula = Rc::new(FormulaCompiler::new(&self.model, &mut self.lists.borrow_mut()).expression(expr, names)?);
        self.memory.borrow_mut().add(bytes(&formula))?;
        self.expressions.borrow_mut().insert(expr.id, formula.clone());
        Ok(formula)
    }
}

pub struct Tables {
    compiled: Rc<Compiled>,
    /// The last one used is last.
    engines: RefCell<Vec<(Precision, Rc<dyn Engine>)>>,
}

impl Tables {
    /// A mistake that the compiler finds in a table or a result refuses the model.
    pub fn new(model: Rc<TypedModel>, budget: &Budget) -> Result<Self> {
        let (mut lists, mut memory, mut tables) = (Lists::new(budget.memory()), budget.memory(), Vec::new());
        for table in model.program.tables.iter() {
            tables.push(FormulaCompiler::new(&model, &mut lists).table(table)?);
            memory.add(bytes(&tables[tables.len() - 1]))?;
        }
        let compiled =
            Compiled { model, lists: lists.into(), tables, expressions: RefCell::default(), memory: memory.into() };
        for show in &compiled.model.program.results {
            compiled.expression(&show.value, &show.index.iter().map(|it| it.symbol).collect::<Vec<_>>())?;
        }
        Ok(Self { compiled: Rc::new(compiled), engines: RefCell::default() })
    }

    /// The cells' work counts towards the budget that a precision is first asked for with.
    pub fn engine(&self, precision: &Precision, budget: &Budget) -> Rc<dyn Engine> {
        let mut engines = self.engines.borrow_mut();
        let known = engines.iter().position(|(known, _)| known == precision).map(|at| engines.remove(at).1);
        let engine = known.unwrap_or_else(|| precision.engine(self.compiled.clone(), budget));
        if engines.len() == KEPT_ENGINES {
            drop(engines.remove(0));
        }
        engines.push((precision.clone(), engine.clone()));
        engine
    }

    /// Gives back the cells of a precision that has turned out too low, if they are many.
    pub fn outgrow(&self, precision: &Precision) {
        self.engines.borrow_mut().retain(|(known, engine)| known != precision || !engine.is_large());
    }
}
