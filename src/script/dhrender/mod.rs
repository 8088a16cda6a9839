//! Triangle scripts, in the dialect of libdhscan's `dhrender`.
//!
//! ```
//! use gridlit::image::Rgba;
//! use gridlit::script::dhrender;
//!
//! let script = dhrender::parse(
//!     "%dhrender; %dim 8 8; %shade triangle;
//!      0 0 1 v  8 0 1 v  0 8 1 v
//!      0 1 2 {c08040} t |;",
//! )?;
//! assert_eq!(script.to_image()?.get(1, 1), Some(Rgba::hex(0xc08040)));
//! # Ok::<(), gridlit::script::ScriptError>(())
//! ```

mod body;
mod header;
mod lexer;
mod script;

pub use script::{Script, WriteError};

use super::ScriptError;
use body::Body;
use header::Header;
use lexer::{Kind, Lexer};

/// The longest script, in bytes.
pub const MAX_BYTES: usize = 1 << 30;

/// The most pixels in a script's image: 65,536².
pub const MAX_PIXELS: u64 = 1 << 32;

/// The most values that may wait on the stack.
pub const MAX_STACK: usize = 1 << 24;

/// Whether `text` starts like a triangle script, even a faulty one.
pub fn recognises(text: &str) -> bool {
    let mut tokens = Lexer::new(text).filter(|token| token.kind != Kind::Illegal);
    tokens.next().is_some_and(|token| token.text == "%")
        && tokens
            .next()
            .is_some_and(|token| ["dhrender", "dim", "shade"].iter().any(|word| token.is(word)))
}

/// Reads a script, or reports the first error in it.
pub fn parse(text: &str) -> Result<Script, ScriptError> {
    if text.len() > MAX_BYTES {
        let message = format!("the script is over the limit of {MAX_BYTES} bytes");
        return Err(ScriptError::new(text, 0..0, message));
    }
    let mut lexer = Lexer::new(text);
    let header = Header::read(&mut lexer)?;
    let body = Body::read(&lexer, header.shading)?;
    Ok(Script { header, body })
}
