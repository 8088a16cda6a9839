use crate::script::ScriptError;

const MAX_WORD_BYTES: usize = 65_534;

/// What [`decode`](crate::script::decode) leaves in place of malformed bytes.
const UNDECODABLE: char = char::REPLACEMENT_CHARACTER;

/// How many characters of a token a message repeats.
const QUOTED_CHARS: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Integer(i32),
    /// Any other word, or one punctuation mark.
    Word,
    /// `{RRGGBB}`, as `0xRRGGBB`.
    Color(u32),
    /// Any other string, with its prefix.
    String,
    /// `|;`
    Terminator,
    /// A character that cannot stand here, or a comment with malformed bytes.
    Illegal,
    /// The end of the text.
    End,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub start: usize,
}

impl Token<'_> {
    #[inline]
    pub fn is(&self, word: &str) -> bool {
        self.text.eq_ignore_ascii_case(word)
    }

    /// The token as a message names it.
    pub fn quoted(&self) -> String {
        match self.text.char_indices().nth(QUOTED_CHARS) {
            _ if self.kind == Kind::End => "the end of the script".into(),
            Some((cut, _)) => format!("`{}…`", &self.text[..cut]),
            None => format!("`{}`", self.text),
        }
    }
}

/// Splits a script into tokens. It never fails: what is wrong becomes a token too.
#[derive(Clone)]
pub struct Lexer<'a> {
    source: &'a str,
    position: usize,
}

impl<'a> Lexer<'a> {
    pub fn new(source: &'a str) -> Self {
        let mark = if source.starts_with('\u{feff}') { '\u{feff}'.len_utf8() } else { 0 };
        Self { source, position: mark }
    }

    /// A lexer for the same text that goes on from `position`.
    pub fn at(&self, position: usize) -> Self {
        Self { source: self.source, position }
    }

    #[inline(always)]
    pub fn token(&mut self) -> Token<'a> {
        loop {
            let start = self.position;
            let common = match self.source.as_bytes()[start..] {
                [b' ' | b'\t'..=b'\r', ..] => Some((None, 1)),
                [b'0'..=b'9' | b'+' | b'-', ..] => {
                    self.integer().map(|(value, length)| (Some(Kind::Integer(value)), length))
                }
                [b'{', a, b, c, d, e, f, b'}', ..] => {
                    hex([a, b, c, d, e, f]).map(|rgb| (Some(Kind::Color(rgb)), 8))
                }
                [b'a'..=b'z', b' ' | b'\n' | b'\r', ..] => Some((Some(Kind::Word), 1)),
                [] => return self.end(),
                _ => None,
            };
            let (kind, length) = common.unwrap_or_else(|| self.anything_else());
            self.position += length;
            if let Some(kind) = kind {
                return Token { kind, text: &self.source[start..self.position], start };
            }
        }
    }

    /// The value and length of the next word, if it is an integer in range.
    #[inline(always)]
    fn integer(&self) -> Option<(i32, usize)> {
        let bytes = &self.source.as_bytes()[self.position..];
        let sign_length = usize::from(!bytes[0].is_ascii_digit());
        let (mut magnitude, mut length) = (0, sign_length);
        while let Some(digit @ b'0'..=b'9') = bytes.get(length) {
            magnitude = i32::try_from(i64::from(magnitude) * 10 + i64::from(digit - b'0')).ok()?;
            length += 1;
        }
        let ends_here = bytes.get(length).is_none_or(|&next| !in_word(next) && !opens_string(next));
        let value = if bytes[0] == b'-' { -magnitude } else { magnitude };
        (ends_here && length > sign_length && length <= MAX_WORD_BYTES).then_some((value, length))
    }

    /// The kind and length of the next token, with no kind for a comment or space.
    fn anything_else(&self) -> (Option<Kind>, usize) {
        let rest = &self.source[self.position..];
        let word_length = rest.bytes().take_while(|&byte| in_word(byte)).count();
        match rest.chars().next() {
            Some('#') => {
                let comment = rest.split(['\n', '\r']).next().unwrap_or(rest);
                (comment.contains(UNDECODABLE).then_some(Kind::Illegal), comment.len())
            }
            Some('|') if rest.starts_with("|;") => (Some(Kind::Terminator), 2),
            Some(space) if space.is_whitespace() => (None, space.len_utf8()),
            Some(other) if !other.is_ascii_graphic() => (Some(Kind::Illegal), other.len_utf8()),
            _ if rest.as_bytes().get(word_length).is_some_and(|&next| opens_string(next)) => {
                // No such string is valid, so all that matters is a useful piece to show.
                let inside = &rest[word_length + 1..];
                let length = inside.find(|c: char| c.is_control() || matches!(c, '}' | '"'));
                let length = length.unwrap_or(inside.len());
                let closer = usize::from(inside[length..].starts_with(['}', '"']));
                (Some(Kind::String), word_length + 1 + length + closer)
            }
            _ => (Some(Kind::Word), word_length.max(1)),
        }
    }

    /// The end counts as part of the last line.
    fn end(&self) -> Token<'a> {
        let text = self.source.strip_suffix('\n').unwrap_or(self.source);
        Token { kind: Kind::End, text: "", start: text.strip_suffix('\r').unwrap_or(text).len() }
    }

    /// The error `message` at `token`, unless the token is faulty wherever it stands.
    #[cold]
    pub fn error(&self, token: Token, message: impl Into<String>) -> ScriptError {
        if let Some(offset) = token.text.find(UNDECODABLE) {
            let start = token.start + offset;
            let message = "this is not valid UTF-8: save the script as UTF-8";
            return ScriptError::new(self.source, start..start + UNDECODABLE.len_utf8(), message);
        }
        let message = match token.text.chars().next() {
            Some(illegal) if token.kind == Kind::Illegal => {
                format!("the character U+{:04X} is allowed only in a comment", u32::from(illegal))
            }
            _ if token.text.len() > MAX_WORD_BYTES => {
                format!("{} is over the limit of {MAX_WORD_BYTES} bytes for a word", token.quoted())
            }
            _ => message.into(),
        };
        ScriptError::new(self.source, token.start..token.start + token.text.len(), message)
    }

    /// The error for finding `token` in place of `wanted`.
    pub fn expected(&self, wanted: &str, token: Token) -> ScriptError {
        self.error(token, format!("expected {wanted}, but found {}", token.quoted()))
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        Some(self.token()).filter(|token| token.kind != Kind::End)
    }
}

#[inline(always)]
fn in_word(byte: u8) -> bool {
    byte.is_ascii_graphic() && !opens_string(byte) && !b"%;,()[]}#".contains(&byte)
}

#[inline(always)]
fn opens_string(byte: u8) -> bool {
    matches!(byte, b'{' | b'"')
}

#[inline(always)]
fn hex(digits: [u8; 6]) -> Option<u32> {
    // Digits and letters come in no pattern, so they are not told apart by a branch.
    let valid = digits.iter().fold(true, |valid, digit| valid & digit.is_ascii_hexdigit());
    let value = |digit: u8| u32::from((digit & 0xf) + 9 * (digit >> 6));
    valid.then(|| digits.into_iter().fold(0, |rgb, digit| rgb << 4 | value(digit)))
}
