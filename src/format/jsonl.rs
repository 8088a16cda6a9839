//! Test vectors as JSON Lines: one line or triangle a row, with the pixels that it lights.
//!
//! ```
//! use gridlit::format::jsonl::{self, Reader};
//! use gridlit::geometry::Pixel;
//!
//! let text = r#"{"from": [0.5, 0.5], "to": [1.5, 0.5], "name": "short"}"#;
//! let mut row = Reader::new(text.as_bytes()).next().unwrap()?;
//! row.pixels = Some(vec![Pixel::new(0, 0)]);
//!
//! let mut out = Vec::new();
//! jsonl::write(&mut out, &row)?;
//! assert!(out.starts_with(br#"{"from":[0.5,0.5],"to":[1.5,0.5],"name":"short","pixels":[[0,0]]}"#));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::io::{self, BufRead, Read, Write};

use serde::{Deserialize, Serialize, Serializer};
use serde_json::{Map, Value};

use crate::geometry::{Pixel, Point, Segment};

/// The longest line that is read, in bytes. It has room for every pixel of a 4K frame.
pub const MAX_LINE_BYTES: usize = 128 << 20;

/// What a row draws.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    /// `from` and `to`.
    Line(Segment),
    /// `vertices`.
    Triangle([Point; 3]),
}

impl Shape {
    /// The two ends, or the three vertices.
    pub fn points(&self) -> &[Point] {
        match self {
            Self::Line(segment) => bytemuck::cast_ref::<_, [Point; 2]>(segment),
            Self::Triangle(vertices) => vertices,
        }
    }
}

/// One line of a file.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// The line or triangle.
    pub shape: Shape,
    /// Consecutive rows with the same number are joined.
    pub polyline: Option<i64>,
    /// What it lights, once that has been filled in.
    pub pixels: Option<Vec<Pixel>>,
    /// How strongly each of `pixels` is lit, if the line is anti-aliased.
    pub coverage: Option<Vec<f32>>,
    /// Any other fields, which are written back.
    pub other: Map<String, Value>,
}

impl From<Shape> for Row {
    fn from(shape: Shape) -> Self {
        Self { shape, polyline: None, pixels: None, coverage: None, other: Map::new() }
    }
}

/// A line that is not a row.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {message}")]
pub struct ReadError {
    /// The line, from 1.
    pub line: u64,
    /// What is wrong with it.
    pub message: String,
}

/// Reads rows one at a time, skipping blank lines. It ends after the first error.
pub struct Reader<R> {
    input: R,
    text: Vec<u8>,
    line: u64,
    failed: bool,
}

impl<R: BufRead> Reader<R> {
    /// A reader of UTF-8 text.
    pub fn new(input: R) -> Self {
        Self { input, text: Vec::new(), line: 0, failed: false }
    }

    /// The line that the latest row came from, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The input, which has been read to the end of the latest row.
    pub fn input(&self) -> &R {
        &self.input
    }

    fn read(&mut self) -> Result<Option<Row>, String> {
        loop {
            self.text.clear();
            self.line += 1;
            let mut bounded = self.input.by_ref().take(MAX_LINE_BYTES as u64);
            match bounded.read_until(b'\n', &mut self.text).map_err(|error| error.to_string())? {
                0 => return Ok(None),
                MAX_LINE_BYTES => return Err(format!("over the limit of {MAX_LINE_BYTES} bytes")),
                _ => {}
            }
            let text = self.text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&self.text);
            match text.trim_ascii_start().first() {
                None => {}
                Some(b'{') => return parse(text.trim_ascii_end()).map(Some),
                Some(_) => return Err(format!("expected {ONE_OBJECT}")),
            }
        }
    }
}

impl<R: BufRead> Iterator for Reader<R> {
    type Item = Result<Row, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.failed {
            return None;
        }
        let row = self.read().map_err(|message| ReadError { line: self.line, message });
        self.failed = row.is_err();
        row.transpose()
    }
}

const EXCERPT_BYTES: usize = 16;
const ONE_OBJECT: &str = r#"one JSON object a line, such as {"from":[0,0],"to":[4,1]}"#;

#[derive(Deserialize)]
struct Fields {
    from: Option<Point>,
    to: Option<Point>,
    vertices: Option<[Point; 3]>,
    polyline: Option<i64>,
    pixels: Option<Vec<WholePixel>>,
    coverage: Option<Vec<f32>>,
    #[serde(flatten)]
    other: Map<String, Value>,
}

/// Many languages print a floored number as `3.0`.
#[derive(Deserialize)]
#[serde(try_from = "[f64; 2]")]
struct WholePixel(Pixel);

impl TryFrom<[f64; 2]> for WholePixel {
    type Error = String;

    #[inline]
    fn try_from([x, y]: [f64; 2]) -> Result<Self, String> {
        let pixel = Pixel::new(x as i64, y as i64);
        if pixel.x as f64 == x && pixel.y as f64 == y {
            Ok(Self(pixel))
        } else {
            Err(format!("pixel [{x:?}, {y:?}] is not a pair of 64-bit whole numbers"))
        }
    }
}

fn parse(text: &[u8]) -> Result<Row, String> {
    let fields: Fields = serde_json::from_slice(text).map_err(|error| describe(&error, text))?;
    let shape = match (fields.from, fields.to, fields.vertices) {
        (Some(from), Some(to), None) => Shape::Line(Segment { from, to }),
        (None, None, Some(vertices)) => Shape::Triangle(vertices),
        _ => return Err(r#"a row needs either "from" and "to", or "vertices""#.into()),
    };
    for point in shape.points() {
        point.checked().map_err(|error| error.to_string())?;
    }
    let pixels = fields.pixels.map(|pixels| pixels.into_iter().map(|whole| whole.0).collect());
    let Fields { polyline, coverage, other, .. } = fields;
    Ok(Row { shape, polyline, pixels, coverage, other })
}

fn describe(error: &serde_json::Error, text: &[u8]) -> String {
    if error.is_eof() {
        return format!("the row is cut short: expected {ONE_OBJECT}");
    }
    if text.contains(&b'\r') {
        return "lines must end in LF or CRLF, not in CR alone".into();
    }
    // serde_json sees one line at a time, so the line number in its message is always 1.
    let message = error.to_string().replace(" at line 1 column ", " at column ");
    let message = message.replace("expected f64", "expected a number");
    if !error.is_syntax() {
        return message;
    }
    let rest = text.get(error.column().saturating_sub(1)..).unwrap_or_default();
    format!("{message}: {:?}", String::from_utf8_lossy(&rest[..rest.len().min(EXCERPT_BYTES)]))
}

/// Writes `row` as one line.
pub fn write(out: &mut impl Write, row: &Row) -> io::Result<()> {
    write_with(out, row, row.pixels.as_ref(), row.coverage.as_ref())
}

/// Writes `row` with these pixels and coverage in place of its own, without holding them.
pub fn write_with(
    out: &mut impl Write,
    row: &Row,
    pixels: Option<impl IntoIterator<Item: Serialize>>,
    coverage: Option<impl IntoIterator<Item: Serialize>>,
) -> io::Result<()> {
    // `Display` writes 3 where JSON writers put 3.0, which an integer rasterizer could not read.
    let pair = |point: Point| format!("[{},{}]", point.x, point.y);
    match row.shape {
        Shape::Line(line) => write!(out, r#"{{"from":{},"to":{}"#, pair(line.from), pair(line.to))?,
        Shape::Triangle(points) => write!(out, r#"{{"vertices":[{}]"#, points.map(pair).join(","))?,
    }
    if let Some(polyline) = row.polyline {
        write!(out, r#","polyline":{polyline}"#)?;
    }
    for (name, value) in &row.other {
        write!(out, ",{}:{value}", Value::from(name.as_str()))?;
    }
    write_list(out, "pixels", pixels)?;
    write_list(out, "coverage", coverage)?;
    out.write_all(b"}\n")
}

fn write_list(
    out: &mut impl Write,
    name: &str,
    items: Option<impl IntoIterator<Item: Serialize>>,
) -> io::Result<()> {
    let Some(items) = items else { return Ok(()) };
    write!(out, r#","{name}":"#)?;
    Ok(serde_json::Serializer::new(out).collect_seq(items)?)
}
