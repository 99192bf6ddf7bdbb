//! Model text to tokens.

use super::syntax::Span;
use crate::error::{Fault, Result};
use crate::limits::Limit;

#[derive(Clone, Copy, PartialEq)]
pub enum Class {
    Word,
    Number,
    Text,
    Symbol,
    /// Also closes the last line.
    LineEnd,
    End,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub class: Class,
    /// A typographic symbol is given in its plain form.
    pub text: &'a str,
    pub span: Span,
    /// The bytes of the source that it came from.
    pub bytes: [usize; 2],
}

const SYMBOLS: [&str; 22] = [
    "->", "..", "==", "!=", "<=", ">=", "//", "=", "<", ">", "+", "-", "*", "/", "%", "^", "(", ")", "[", "]", ",", ":",
];
const TYPOGRAPHY: [(char, &str); 7] =
    [('→', "->"), ('≤', "<="), ('≥', ">="), ('≠', "!="), ('×', "*"), ('−', "-"), ('–', "-")];
const HABITS: [(&str, &str); 11] = [
    ("+=", "x = x + 1"),
    ("-=", "x = x - 1"),
    ("range(", "a..b"),
    ("else ->", "rest ->"),
    ("&&", "and"),
    ("||", "or"),
    ("**", "^"),
    ("=>", "->"),
    ("!", "not"),
    (";", ","),
    ("{", ":"),
];

fn is_letter(c: char) -> bool {
    matches!(c, 'a'..='z' | 'A'..='Z' | '_' | 'à'..='ö' | 'α'..='ω' | '가'..='힣')
}

fn number_length(text: &[u8]) -> usize {
    let digits = |from: usize| from + text[from..].iter().take_while(|b| b.is_ascii_digit()).count();
    let mut end = digits(0);
    if let [b'.', b'0'..=b'9', ..] = text[end..] {
        end = digits(end + 1);
    }
    match text[end..] {
        [b'e' | b'E', b'0'..=b'9', ..] => digits(end + 1),
        [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] => digits(end + 2),
        _ => end,
    }
}

/// A line break inside brackets is no break, so a long list can take many lines.
pub fn tokens(source: &str, outside: bool) -> Result<Vec<Token<'_>>> {
    Limit::ModelBytes.check(source.len() as u64)?;
    let mut tokens: Vec<Token> = Vec::new();
    let (mut at, mut open, mut span) = (0, 0_u32, Span { line: 1, column: 1, length: 1, outside });
    while let Some(c) = source[at..].chars().next() {
        let rest = &source[at..];
        let symbol = SYMBOLS.iter().find(|symbol| rest.starts_with(**symbol));
        let habit = HABITS.iter().find(|(habit, _)| rest.starts_with(habit) && !rest.starts_with("!="));
        let run = |keep: fn(char) -> bool| rest.find(|c| !keep(c)).unwrap_or(rest.len());
        let mid_line = tokens.last().is_some_and(|it| it.class != Class::LineEnd);
        let (class, length) = match c {
            '\n' => ((open == 0 && mid_line).then_some(Class::LineEnd), 1),
            '/' if !mid_line && rest.starts_with("//") => return Err(span.fault(Fault::WriteInstead("#"))),
            '#' => (None, run(|c| c != '\n')),
            '"' | '“' => {
                let body = &rest[c.len_utf8()..];
                let (end, close) = body
                    .char_indices()
                    .find(|(_, c)| matches!(c, '"' | '”' | '\n'))
                    .filter(|(_, c)| *c != '\n')
                    .ok_or_else(|| span.fault(Fault::Expected("\"")))?;
                (Some(Class::Text), c.len_utf8() + end + close.len_utf8())
            }
            _ if c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}') => (None, c.len_utf8()),
            _ if is_letter(c) && habit.is_none() => (Some(Class::Word), run(|c| is_letter(c) || c.is_ascii_digit())),
            _ if matches!(rest.as_bytes(), [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..]) => {
                (Some(Class::Number), number_length(rest.as_bytes()))
            }
            _ => match (habit, symbol) {
                (Some((habit, ours)), _) => {
                    return Err(Span { length: habit.len() as u32, ..span }.fault(Fault::WriteInstead(ours)));
                }
                (None, Some(symbol)) => (Some(Class::Symbol), symbol.len()),
                _ if TYPOGRAPHY.iter().any(|(fancy, _)| *fancy == c) => (Some(Class::Symbol), c.len_utf8()),
                _ => return Err(span.fault(Fault::Unexpected(rest[..c.len_utf8()].into()))),
            },
        };
        let text = TYPOGRAPHY.iter().find(|(fancy, _)| *fancy == c).map_or(&rest[..length], |(_, plain)| plain);
        let width = rest[..length].chars().count() as u32;
        tokens.extend(class.map(|class| Token {
            class,
            text,
            span: Span { length: width, ..span },
            bytes: [at, at + length],
        }));
        open = match c {
            '(' | '[' => open + 1,
            ')' | ']' => open.saturating_sub(1),
            _ => open,
        };
        at += length;
        span = if c == '\n' {
            Span { line: span.line + 1, column: 1, ..span }
        } else {
            Span { column: span.column + width, ..span }
        };
    }
    let ends = [Class::LineEnd, Class::End]
        .into_iter()
        .skip(usize::from(tokens.last().is_none_or(|it| it.class == Class::LineEnd)));
    tokens.extend(ends.map(|class| Token { class, text: "", span, bytes: [at, at] }));
    Ok(tokens)
}
