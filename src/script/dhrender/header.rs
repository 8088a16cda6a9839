use super::MAX_PIXELS;
use super::lexer::{Kind, Lexer, Token};
use crate::script::ScriptError;
use crate::triangle::{MAX_SIDE, Shading};

/// The signature and the two settings.
#[derive(Clone, Debug)]
pub struct Header {
    pub size: (u32, u32),
    pub shading: Shading,
    /// An error at `%dim` with no message yet, for a picture that turns out too costly to draw.
    pub size_place: ScriptError,
}

impl Header {
    /// Leaves `lexer` at the start of the body.
    pub fn read(lexer: &mut Lexer) -> Result<Self, ScriptError> {
        for word in ["%", "dhrender", ";"] {
            expect(lexer, word, "the signature `%dhrender;`")?;
        }
        let (mut size, mut shading) = (None, None);
        while lexer.clone().token().is("%") {
            lexer.token();
            let name = lexer.token();
            if name.is("dim") && size.is_none() {
                size = Some((read_size(lexer, name)?, lexer.error(name, "")));
            } else if name.is("shade") && shading.is_none() {
                shading = Some(read_shading(lexer)?);
            } else if name.is("dim") || name.is("shade") {
                return Err(lexer.error(name, format!("{} is set twice", name.quoted())));
            } else {
                return Err(lexer.expected("the setting `dim` or `shade`", name));
            }
            expect(lexer, ";", "`;` to end the setting")?;
        }
        let missing = |setting| lexer.expected(setting, lexer.clone().token());
        let (size, size_place) =
            size.ok_or_else(|| missing("the size, as `%dim WIDTH HEIGHT;`"))?;
        let shading = shading.ok_or_else(|| missing("`%shade vertex;` or `%shade triangle;`"))?;
        Ok(Self { size, shading, size_place })
    }
}

fn expect(lexer: &mut Lexer, word: &str, wanted: &str) -> Result<(), ScriptError> {
    let token = lexer.token();
    if token.is(word) { Ok(()) } else { Err(lexer.expected(wanted, token)) }
}

fn read_size(lexer: &mut Lexer, setting: Token) -> Result<(u32, u32), ScriptError> {
    let mut side = |name: &str| {
        let token = lexer.token();
        match token.kind {
            Kind::Integer(side @ 1..) if side as u32 <= MAX_SIDE => Ok(side as u32),
            _ => Err(lexer.expected(&format!("a {name} from 1 to {MAX_SIDE}"), token)),
        }
    };
    let (width, height) = (side("width")?, side("height")?);
    if u64::from(width) * u64::from(height) > MAX_PIXELS {
        let message = format!("{width}x{height} is over the limit of {MAX_PIXELS} pixels in all");
        return Err(lexer.error(setting, message));
    }
    Ok((width, height))
}

fn read_shading(lexer: &mut Lexer) -> Result<Shading, ScriptError> {
    match lexer.token() {
        mode if mode.is("vertex") => Ok(Shading::Interpolated),
        mode if mode.is("triangle") => Ok(Shading::Flat),
        other => Err(lexer.expected("the mode `vertex` or `triangle`", other)),
    }
}
