//! Scripts as an editor sees them. JavaScript counts UTF-16 units where Rust counts bytes.

use std::ops::Range;

use gridlit::script::model::{KEYWORDS, TokenKind, tokenize};
use gridlit::script::{ScriptError, decode};
use js_sys::Object;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::convert::to_js;

/// Converts spans that come in order, reading the text once.
struct Utf16Spans<'a> {
    text: &'a str,
    bytes: usize,
    units: usize,
}

impl<'a> Utf16Spans<'a> {
    fn new(text: &'a str) -> Self {
        Self { text, bytes: 0, units: 0 }
    }

    fn convert(&mut self, span: &Range<usize>) -> [usize; 2] {
        [span.start, span.end].map(|offset| {
            self.units += self.text[self.bytes..offset].encode_utf16().count();
            self.bytes = offset;
            self.units
        })
    }
}

#[derive(Serialize)]
pub struct Problem {
    reason: String,
    line: usize,
    column: usize,
    from: usize,
    to: usize,
}

impl Problem {
    pub fn new(text: &str, error: ScriptError) -> Self {
        let [from, to] = Utf16Spans::new(text).convert(&error.span);
        Self { reason: error.message, line: error.line, column: error.column, from, to }
    }
}

/// An `Error` that also has the fields of a [`Problem`].
pub fn located(text: &str, error: ScriptError) -> JsValue {
    let thrown = js_sys::Error::new(&error.to_string());
    match to_js(&Problem::new(text, error)) {
        Ok(place) => Object::assign(&thrown, place.unchecked_ref::<Object>()).into(),
        Err(fault) => fault.into(),
    }
}

/// The built-in words of the model language.
#[wasm_bindgen(js_name = modelKeywords, unchecked_return_type = "Keyword[]")]
pub fn model_keywords() -> Result<JsValue, JsError> {
    to_js(&KEYWORDS.as_slice())
}

/// The words and comments of a model script, whether it would run or not.
#[wasm_bindgen(js_name = modelTokens, unchecked_return_type = "Token[]")]
pub fn model_tokens(text: &str) -> Result<JsValue, JsError> {
    #[derive(Serialize)]
    struct Token {
        kind: TokenKind,
        from: usize,
        to: usize,
    }
    let mut spans = Utf16Spans::new(text);
    let tokens = tokenize(text).map(|token| {
        let [from, to] = spans.convert(&token.span);
        Token { kind: token.kind, from, to }
    });
    to_js(&tokens.collect::<Vec<_>>())
}

/// The text of a script file: UTF-8, or what its byte-order mark says.
#[wasm_bindgen(js_name = decodeScript)]
pub fn decode_script(bytes: &[u8]) -> String {
    decode(bytes)
}
