use super::MAX_STACK;
use super::lexer::{Kind, Lexer, Token};
use crate::image::Rgba;
use crate::script::ScriptError;
use crate::triangle::Shading;

/// The vertices and triangles. The shading mode decides whose colours count.
#[derive(Clone, Debug, Default)]
pub struct Body {
    pub vertices: Vec<ScriptVertex>,
    pub triangles: Vec<ScriptTriangle>,
}

/// Half the size of a [`Vertex`](crate::triangle::Vertex) and a colour, as there may be millions.
#[derive(Clone, Copy, Debug)]
pub struct ScriptVertex {
    pub x: i32,
    pub y: i32,
    pub depth: f32,
    pub color: Rgba,
}

#[derive(Clone, Copy, Debug)]
pub struct ScriptTriangle {
    pub corners: [u32; 3],
    pub color: Rgba,
}

impl Body {
    /// Reads from where `lexer` stands to the end of the script.
    pub fn read(lexer: &Lexer, shading: Shading) -> Result<Self, ScriptError> {
        let mut machine = Machine::new(lexer, shading, None);
        let outcome = machine.run();
        // An index may name a later vertex. Only if one is still open need the whole script's
        // vertices be counted, to see whether that is the first error.
        if machine.vertices_needed > machine.body.vertices.len() {
            drop(machine);
            let words = lexer.clone().take_while(|token| token.kind != Kind::Terminator);
            let vertex_count = words.filter(|token| token.is("v")).count();
            machine = Machine::new(lexer, shading, Some(vertex_count));
            machine.run()?;
        }
        outcome.map(|()| machine.body)
    }
}

#[derive(Clone, Copy)]
struct Value {
    number: i32,
    is_color: bool,
    start: u32,
}

struct Machine<'a> {
    lexer: Lexer<'a>,
    shading: Shading,
    stack: Vec<Value>,
    body: Body,
    /// One more than the highest index so far.
    vertices_needed: usize,
    /// How many vertices the whole script has, if that is known.
    vertex_count: Option<usize>,
}

impl<'a> Machine<'a> {
    fn new(lexer: &Lexer<'a>, shading: Shading, vertex_count: Option<usize>) -> Self {
        let (stack, body) = Default::default();
        Self { lexer: lexer.clone(), shading, stack, body, vertices_needed: 0, vertex_count }
    }

    fn run(&mut self) -> Result<(), ScriptError> {
        loop {
            let token = self.lexer.token();
            match token.kind {
                Kind::Integer(number) => self.push(token, number, false)?,
                Kind::Color(rgb) => self.push(token, rgb as i32, true)?,
                Kind::Word if token.is("v") => self.vertex(token)?,
                Kind::Word if token.is("t") => self.triangle(token)?,
                Kind::Terminator => return self.finish(),
                _ => return Err(self.lexer.error(token, what_is_wrong_with(token))),
            }
        }
    }

    #[inline(always)]
    fn push(&mut self, token: Token, number: i32, is_color: bool) -> Result<(), ScriptError> {
        if self.stack.len() == MAX_STACK {
            let message = format!("the stack is at its limit of {MAX_STACK} values");
            return Err(self.lexer.error(token, message));
        }
        self.stack.push(Value { number, is_color, start: token.start as u32 });
        Ok(())
    }

    #[inline(always)]
    fn vertex(&mut self, operation: Token) -> Result<(), ScriptError> {
        let ([x, y, z], color) = self.operands(operation, self.shading == Shading::Interpolated)?;
        if z < 0 {
            return Err(self.lexer.error(operation, format!("z is {z}, but cannot be negative")));
        }
        self.body.vertices.push(ScriptVertex { x, y, depth: z as f32, color });
        Ok(())
    }

    #[inline(always)]
    fn triangle(&mut self, operation: Token) -> Result<(), ScriptError> {
        let (indices, color) = self.operands(operation, self.shading == Shading::Flat)?;
        for index in indices {
            let message = match self.vertex_count {
                _ if index < 0 => format!("there is no vertex {index}: they count from 0"),
                Some(count) if index as usize >= count => {
                    format!("there is no vertex {index}: the script has {count}, counted from 0")
                }
                _ => {
                    self.vertices_needed = self.vertices_needed.max(index as usize + 1);
                    continue;
                }
            };
            return Err(self.lexer.error(operation, message));
        }
        self.body.triangles.push(ScriptTriangle { corners: indices.map(|i| i as u32), color });
        Ok(())
    }

    /// Pops three integers and, if `colored`, the colour above them.
    #[inline(always)]
    fn operands(
        &mut self,
        operation: Token,
        colored: bool,
    ) -> Result<([i32; 3], Rgba), ScriptError> {
        let count = 3 + usize::from(colored);
        let first = self.stack.len().saturating_sub(count);
        let values = &self.stack[first..];
        let fits = |(place, value): (usize, &Value)| value.is_color == (place == 3);
        if values.len() < count || !values.iter().enumerate().all(fits) {
            return Err(self.wrong_operands(operation, colored, values));
        }
        let color = values.get(3).map_or(Rgba::BLACK, |color| Rgba::hex(color.number as u32));
        let numbers = [values[0].number, values[1].number, values[2].number];
        self.stack.truncate(first);
        Ok((numbers, color))
    }

    #[cold]
    fn wrong_operands(&self, operation: Token, colored: bool, values: &[Value]) -> ScriptError {
        let mode = if self.shading == Shading::Flat { "triangle" } else { "vertex" };
        let numbers = if operation.is("v") { "x y z" } else { "i j k" };
        let color = if colored { " {RRGGBB}" } else { "" };
        let found: Vec<String> = values.iter().map(|value| self.token_of(value).quoted()).collect();
        let found = if found.is_empty() { "nothing".into() } else { found.join(" ") };
        let name = operation.quoted();
        let message =
            format!("with `%shade {mode}`, {name} needs `{numbers}{color}` but has {found}");
        self.lexer.error(operation, message)
    }

    fn finish(&mut self) -> Result<(), ScriptError> {
        if let Some(unused) = self.stack.first().map(|value| self.token_of(value)) {
            let message = format!("{} is left over: no `v` or `t` uses it", unused.quoted());
            return Err(self.lexer.error(unused, message));
        }
        match self.lexer.next() {
            Some(token) => Err(self.lexer.expected("only comments after `|;`", token)),
            None => Ok(()),
        }
    }

    fn token_of(&self, value: &Value) -> Token<'a> {
        self.lexer.at(value.start as usize).token()
    }
}

/// Why a token has no place in the body.
#[cold]
fn what_is_wrong_with(token: Token) -> String {
    let name = token.quoted();
    let digits = token.text.strip_prefix(['+', '-']).unwrap_or(token.text);
    match token.text.chars().next() {
        None => "the script must end with `|;`".into(),
        Some('{' | '"') => {
            format!("{name} is not a colour: write six hexadecimal digits, as {{ff8000}}")
        }
        _ if token.kind == Kind::String => format!("{name} needs a space before its colour"),
        Some('%') => "settings must come before the first vertex or triangle".into(),
        _ if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) => {
            format!("{name} is out of range: the limit is ±{}", i32::MAX)
        }
        Some('0'..='9' | '+' | '-') => format!("{name} is not a whole number"),
        _ => format!(
            "{name} means nothing here: expected a whole number, a colour, `v`, `t` or `|;`"
        ),
    }
}
