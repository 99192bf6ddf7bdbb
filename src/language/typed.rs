//! Typed values, and the code for each operation on them. A fraction becomes operations on two integers.
//!
//! An error always poisons a value's numerator, or a list's length, so those alone need checking.
//! `None` means that the types don't fit or aren't fixed, and the model is then left to the plain evaluator.

use super::code::{Code, Instruction, ONE, Operation, POISON, Register, VARIABLES, ZERO};
use super::datum::Datum;
use crate::numbers::word_gcd;
use std::rc::Rc;

/// A register takes 2 kB, and a table's cell 8 bytes.
const MOST_REGISTERS: usize = 8000;
const MOST_CELLS: usize = 1 << 21;
const MOST_DEPTH: u8 = 8;

/// An integer has the register [`ONE`] for its denominator. Any other is above 0.
#[derive(Clone, Copy)]
pub struct Fraction {
    pub numerator: Register,
    pub denominator: Register,
}

impl From<Register> for Fraction {
    fn from(numerator: Register) -> Self {
        Self { numerator, denominator: ONE }
    }
}

#[derive(Clone)]
pub enum Typed {
    Number(Fraction),
    /// A constant list, or one inside one. Its first item is two cells past `address`.
    Table {
        address: Register,
        length: Register,
        shape: Shape,
    },
    /// A list written out in the step, with how deeply lists nest in it.
    Listed {
        items: Rc<[Typed]>,
        length: Register,
        depth: u8,
    },
}

/// How deeply lists nest in a table, and whether all its numbers are integers.
#[derive(Clone, Copy)]
pub struct Shape {
    depth: u8,
    whole: bool,
}

impl Typed {
    pub fn number(&self) -> Option<Fraction> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    pub fn length(&self) -> Option<Register> {
        self.number().is_none().then(|| self.witness())
    }

    /// The register that an error poisons.
    pub fn witness(&self) -> Register {
        match self {
            Self::Number(number) => number.numerator,
            Self::Table { length, .. } | Self::Listed { length, .. } => *length,
        }
    }
}

pub struct Builder {
    pub code: Code,
    constants: Vec<Register>,
    /// The constant lists that are in the table already.
    lists: Vec<(Rc<Vec<Datum>>, Typed)>,
}

impl Builder {
    pub fn new(places: usize) -> Self {
        let mut registers = vec![0; VARIABLES + places];
        registers[ONE] = 1;
        Self { code: Code { registers, ..Code::default() }, constants: vec![ZERO, ONE], lists: Vec::new() }
    }

    pub fn fits(&self) -> Option<()> {
        (self.code.registers.len() <= MOST_REGISTERS && self.code.table.len() <= MOST_CELLS).then_some(())
    }

    pub fn register(&mut self) -> Register {
        self.code.registers.push(0);
        self.code.registers.len() - 1
    }

    pub fn integer(&mut self, value: i64) -> Register {
        self.constants.iter().copied().find(|&it| self.code.registers[it] == value).unwrap_or_else(|| {
            let register = self.register();
            self.code.registers[register] = value;
            self.constants.push(register);
            register
        })
    }

    pub fn emit(&mut self, instruction: Instruction) {
        self.code.instructions.push(instruction);
    }

    pub fn binary(&mut self, operation: Operation, left: Register, right: Register) -> Register {
        match operation {
            Operation::Multiply if left == ONE => right,
            Operation::Multiply | Operation::Quotient if right == ONE => left,
            Operation::Signed if self.constants.contains(&right) && self.code.registers[right] > 0 => left,
            _ => {
                let out = self.register();
                self.emit(Instruction::Binary { operation, out, left, right });
                out
            }
        }
    }

    /// Only a loop's counter and its running value are assigned more than once.
    pub fn assign(&mut self, out: Register, value: Register) {
        self.emit(Instruction::Binary { operation: Operation::Add, out, left: value, right: ZERO });
    }

    pub fn select(&mut self, condition: Register, yes: Register, no: Register) -> Register {
        let out = self.register();
        self.emit(Instruction::Select { out, condition, yes, no });
        out
    }

    /// `value`, or poison where `witness` is.
    pub fn unless_poison(&mut self, witness: Register, value: Register) -> Register {
        self.select(witness, value, value)
    }

    /// Starts code that is skipped while `mask` is empty.
    pub fn guarded(&mut self, mask: Register) -> usize {
        self.emit(Instruction::Skip { mask, to: 0 });
        self.code.instructions.len() - 1
    }

    /// Makes the skip that [`Self::guarded`] wrote lead here.
    pub fn land(&mut self, skip: usize) {
        let here = self.code.instructions.len();
        if let Instruction::Skip { to, .. } = &mut self.code.instructions[skip] {
            *to = here;
        }
    }

    pub fn constant(&mut self, datum: &Datum) -> Option<Typed> {
        let is_same = |items| matches!(datum, Datum::List(others, _) if Rc::ptr_eq(items, others));
        if let Some((_, list)) = self.lists.iter().find(|(items, _)| is_same(items)) {
            return Some(list.clone());
        }
        let ([first, second], shape) = self.cells(datum)?;
        let [first, second] = [self.integer(first), self.integer(second)];
        let Datum::List(items, _) = datum else {
            return Some(Typed::Number(Fraction { numerator: first, denominator: second }));
        };
        let list = Typed::Table { address: first, length: second, shape };
        self.lists.push((items.clone(), list.clone()));
        Some(list)
    }

    /// The two cells that stand for a constant. A list's items go to the table.
    fn cells(&mut self, datum: &Datum) -> Option<([i64; 2], Shape)> {
        let number = |cells: [i64; 2]| Some((cells, Shape { depth: 0, whole: cells[1] == 1 }));
        match *datum {
            Datum::Small(POISON, _) | Datum::Large(_) => number([POISON, 1]),
            Datum::Small(a, b) => {
                let shared = word_gcd(a.unsigned_abs(), b.unsigned_abs()) as i64;
                number([a / shared, b / shared])
            }
            Datum::List(ref items, depth) => {
                let start = self.code.table.len();
                self.code.table.resize(start + 2 * items.len(), 0);
                self.fits().filter(|()| depth <= MOST_DEPTH)?;
                let mut whole = true;
                for (index, item) in items.iter().enumerate() {
                    let (cells, shape) = self.cells(item).filter(|(_, shape)| shape.depth + 1 == depth)?;
                    self.code.table[start + 2 * index..][..2].copy_from_slice(&cells);
                    whole &= shape.whole;
                }
                Some(([start as i64 - 2, items.len() as i64], Shape { depth, whole }))
            }
        }
    }

    pub fn list(&mut self, items: Vec<Typed>) -> Option<Typed> {
        let mut length = self.integer(items.len() as i64);
        let mut deepest = 0;
        for item in &items {
            length = self.unless_poison(item.witness(), length);
            deepest = deepest.max(match item {
                Typed::Number(_) => 0,
                Typed::Table { shape, .. } => shape.depth,
                Typed::Listed { depth, .. } => *depth,
            });
        }
        (deepest < MOST_DEPTH).then(|| Typed::Listed { items: items.into(), length, depth: deepest + 1 })
    }

    pub fn item(&mut self, list: &Typed, index: Register) -> Option<Typed> {
        let index = self.binary(Operation::Within, index, list.length()?);
        match *list {
            Typed::Number(_) => None,
            Typed::Table { address, shape, .. } => {
                let offset = self.binary(Operation::Add, index, index);
                let address = self.binary(Operation::Add, address, offset);
                let first = self.load(address);
                if shape.depth == 1 && shape.whole {
                    return Some(Typed::Number(first.into()));
                }
                let address = self.binary(Operation::Add, address, ONE);
                let second = self.load(address);
                Some(match shape.depth - 1 {
                    0 => Typed::Number(Fraction { numerator: first, denominator: second }),
                    depth => Typed::Table { address: first, length: second, shape: Shape { depth, ..shape } },
                })
            }
            Typed::Listed { ref items, .. } => {
                (1..).zip(items.iter()).try_fold(items.first()?.clone(), |other, (at, item)| {
                    let at = self.integer(at);
                    let here = self.binary(Operation::Equal, index, at);
                    self.choose(here, item, &other)
                })
            }
        }
    }

    fn load(&mut self, address: Register) -> Register {
        let out = self.register();
        self.emit(Instruction::Load { out, address });
        out
    }

    pub fn choose(&mut self, condition: Register, yes: &Typed, no: &Typed) -> Option<Typed> {
        self.fits()?;
        Some(match (yes, no) {
            (Typed::Number(yes), Typed::Number(no)) => Typed::Number(self.choose_number(condition, *yes, *no)),
            (&Typed::Table { address, length, shape }, &Typed::Table { address: other, shape: others, .. })
                if shape.depth == others.depth =>
            {
                let (address, length) =
                    (self.select(condition, address, other), self.select(condition, length, no.witness()));
                Typed::Table { address, length, shape: Shape { whole: shape.whole && others.whole, ..shape } }
            }
            (Typed::Listed { items, depth, .. }, Typed::Listed { items: others, .. })
                if items.len() == others.len() =>
            {
                let items = items.iter().zip(others.iter()).map(|(yes, no)| self.choose(condition, yes, no));
                let items = items.collect::<Option<Vec<_>>>()?.into();
                Typed::Listed { items, length: self.select(condition, yes.witness(), no.witness()), depth: *depth }
            }
            _ => return None,
        })
    }

    pub fn choose_number(&mut self, condition: Register, yes: Fraction, no: Fraction) -> Fraction {
        let shared = yes.denominator == no.denominator;
        Fraction {
            numerator: self.select(condition, yes.numerator, no.numerator),
            denominator: if shared { yes.denominator } else { self.select(condition, yes.denominator, no.denominator) },
        }
    }

    pub fn whole(&mut self, value: Fraction) -> Register {
        self.binary(Operation::Whole, value.numerator, value.denominator)
    }

    /// An operation on the numerators, once the two fractions have their least common denominator.
    pub fn aligned(&mut self, operation: Operation, left: Fraction, right: Fraction) -> Fraction {
        let (b, d) = (left.denominator, right.denominator);
        let [for_left, for_right] = if b == d {
            [ONE, ONE]
        } else if b == ONE || d == ONE {
            [d, b]
        } else {
            let shared = self.binary(Operation::Gcd, b, d);
            [d, b].map(|other| self.binary(Operation::Quotient, other, shared))
        };
        let a = self.binary(Operation::Multiply, left.numerator, for_left);
        let c = self.binary(Operation::Multiply, right.numerator, for_right);
        let numerator = self.binary(operation, a, c);
        let is_integer = matches!(operation, Operation::Equal | Operation::Less | Operation::Quotient);
        Fraction {
            numerator,
            denominator: if is_integer { ONE } else { self.binary(Operation::Multiply, b, for_left) },
        }
    }

    pub fn times(&mut self, left: Fraction, right: Fraction) -> Fraction {
        Fraction {
            numerator: self.binary(Operation::Multiply, left.numerator, right.numerator),
            denominator: self.binary(Operation::Multiply, left.denominator, right.denominator),
        }
    }

    pub fn over(&mut self, left: Fraction, right: Fraction) -> Fraction {
        let product = self.times(left, Fraction { numerator: right.denominator, denominator: right.numerator });
        Fraction {
            numerator: self.binary(Operation::Signed, product.numerator, right.numerator),
            denominator: self.binary(Operation::Signed, product.denominator, right.numerator),
        }
    }

    /// An exponent below 0 is left to the plain evaluator.
    pub fn power(&mut self, base: Fraction, exponent: Fraction) -> Fraction {
        let exponent = self.whole(exponent);
        let numerator = self.binary(Operation::Power, base.numerator, exponent);
        let is_integer = base.denominator == ONE;
        Fraction {
            numerator,
            denominator: if is_integer { ONE } else { self.binary(Operation::Power, base.denominator, exponent) },
        }
    }
}
