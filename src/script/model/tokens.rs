use std::ops::Range;

use super::KEYWORDS;

/// What a piece of a script is, for highlighting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum TokenKind {
    /// A decimal or hexadecimal number.
    Number,
    /// One of the [`KEYWORDS`], in any letter case.
    Keyword,
    /// Any other word: one that the script defines, or a mistake.
    Name,
    /// From `#` to the end of the line.
    Comment,
}

/// A word or comment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token {
    /// What it is.
    pub kind: TokenKind,
    /// Its bytes in the script.
    pub span: Range<usize>,
}

/// The words and comments of any text, whether it would run or not.
pub fn tokenize(source: &str) -> impl Iterator<Item = Token> {
    spans(source, 0).map(|span| {
        let text = &source[span.clone()];
        let kind = if text.starts_with('#') {
            TokenKind::Comment
        } else if number(text).is_some() {
            TokenKind::Number
        } else if KEYWORDS.iter().any(|keyword| keyword.word.eq_ignore_ascii_case(text)) {
            TokenKind::Keyword
        } else {
            TokenKind::Name
        };
        Token { kind, span }
    })
}

/// Where each word and comment lies, from byte `position` on.
pub(super) fn spans(source: &str, mut position: usize) -> impl Iterator<Item = Range<usize>> {
    let is_space = |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}');
    let stands_alone = |c: char| matches!(c, '[' | ']' | ':' | ';');
    std::iter::from_fn(move || {
        let rest = source[position..].trim_start_matches(is_space);
        let length = match rest.chars().next()? {
            '#' => rest.find(['\n', '\r']),
            first if stands_alone(first) => Some(1),
            _ => rest.find(|c| is_space(c) || stands_alone(c) || c == '#'),
        };
        let start = source.len() - rest.len();
        position = start + length.unwrap_or(rest.len());
        Some(start..position)
    })
}

/// The value of a word that is wholly a number. `inf` and `nan` are not numbers.
pub(super) fn number(word: &str) -> Option<f64> {
    let unsigned = word.strip_prefix(['+', '-']).unwrap_or(word);
    match unsigned.as_bytes() {
        [b'0', b'x' | b'X', ..] => {
            hexadecimal(&unsigned[2..]).map(|v| if word.starts_with('-') { -v } else { v })
        }
        [b'0'..=b'9' | b'.', ..] => word.parse().ok(),
        _ => None,
    }
}

/// What follows `0x` in C: digits, perhaps with a point, perhaps with a binary exponent.
fn hexadecimal(text: &str) -> Option<f64> {
    let (digits, exponent) = text.split_once(['p', 'P']).unwrap_or((text, "0"));
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let digit = |c: char| c.to_digit(16).map(f64::from);
    let whole_value = whole.chars().try_fold(0.0, |sum, c| Some(sum * 16.0 + digit(c)?))?;
    let fraction_value =
        fraction.chars().try_rfold(0.0, |sum, c| Some((sum + digit(c)?) / 16.0))?;
    let value = libm::ldexp(whole_value + fraction_value, exponent.parse().ok()?);
    (whole.len() + fraction.len() > 0).then_some(value)
}
