//! Draws one shape or a batch, as a picture or as JSON Lines.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use gridlit::format::jsonl::{self, Row, Shape};
use gridlit::geometry::{Point, Rect};
use gridlit::line::Fragment;
use gridlit::verify::{Picture, Rule, Standard};

use super::{Coordinates, Format, input};

/// The most pixels that one shape may light.
const MAX_PIXELS: f64 = 100_000_000.0;

// Each number is an argument of its own, because a list that allows hyphens would swallow options.
#[derive(clap::Args)]
pub struct TwoPoints {
    /// x of the first point
    #[arg(allow_hyphen_values = true, required_unless_present = "batch")]
    x0: Option<f64>,
    /// y of the first point
    #[arg(allow_hyphen_values = true, required_unless_present = "batch")]
    y0: Option<f64>,
    /// x of the second
    #[arg(allow_hyphen_values = true, required_unless_present = "batch")]
    x1: Option<f64>,
    /// y of the second
    #[arg(allow_hyphen_values = true, required_unless_present = "batch")]
    y1: Option<f64>,
}

impl TwoPoints {
    pub fn given(&self) -> Option<[Point; 2]> {
        Some([self.x0.zip(self.y0)?.into(), self.x1.zip(self.y1)?.into()])
    }
}

#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    /// Fill in the pixels of each row of a JSON Lines file, or of standard input for -
    #[arg(long, value_name = "FILE", conflicts_with = "x0")]
    batch: Option<PathBuf>,
    #[command(flatten)]
    coordinates: Coordinates,
    /// Keep only the pixels of an image of this size
    #[arg(long, value_name = "WxH", value_parser = parse_clip)]
    clip: Option<Rect>,
    /// A picture of the grid, or JSON Lines [default: text, or json with --batch]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
}

pub fn parse_clip(text: &str) -> Result<Rect, &'static str> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or_default();
    match (width.parse(), height.parse()) {
        (Ok(width), Ok(height)) => Ok(Rect::sized(width, height)),
        _ => Err("expected a width and a height in pixels, such as 640x480"),
    }
}

/// Draws `shape`, or without one the batch.
pub fn run(rule: Rule, shape: Option<Shape>, options: Options) -> Result<ExitCode> {
    let mut pen = Pen {
        standard: options.coordinates.standard(rule),
        clip: options.clip.unwrap_or(Rect::EVERYTHING),
        format: options.format.unwrap_or(if shape.is_some() { Format::Text } else { Format::Json }),
        out: BufWriter::with_capacity(1 << 16, io::stdout().lock()),
    };
    if let Some(shape) = shape {
        pen.draw(&shape.into())?;
    }
    if let Some(path) = options.batch {
        input::for_each_row(&path, |row, place| {
            pen.draw(&row)?;
            // A program that sends one row and waits must get its answer.
            Ok(if place.is_last_at_hand { pen.out.flush() } else { Ok(()) }?)
        })?;
    }
    pen.out.flush()?;
    Ok(ExitCode::SUCCESS)
}

struct Pen<W> {
    standard: Standard,
    clip: Rect,
    format: Format,
    out: W,
}

impl<W: Write> Pen<W> {
    fn draw(&mut self, row: &Row) -> Result<()> {
        let fragments = self.standard.draw(row.shape, self.clip)?;
        let effort = Standard::effort(row.shape, self.clip);
        ensure!(
            effort <= MAX_PIXELS,
            "this could light {effort:.0} pixels, and the limit is {MAX_PIXELS}; \
             use --clip WxH to keep only those of a smaller image"
        );
        if self.format == Format::Text {
            return Ok(self.picture(row.shape, fragments)?);
        }
        let again =
            self.standard.is_antialiased().then(|| self.standard.draw(row.shape, self.clip));
        let coverage = again.transpose()?.map(|again| again.map(|fragment| fragment.coverage));
        let pixels = fragments.map(|fragment| fragment.pixel);
        Ok(jsonl::write_with(&mut self.out, row, Some(pixels), coverage)?)
    }

    fn picture(
        &mut self,
        shape: Shape,
        fragments: impl Iterator<Item = Fragment>,
    ) -> io::Result<()> {
        let (mut count, mut ends) = (0_u64, None);
        if let Some(mut picture) = Picture::around(shape.points(), self.clip, self.standard.y_axis)
        {
            let scale = picture.scale();
            fragments.for_each(|Fragment { pixel, coverage }| {
                let tenths = char::from_digit((coverage * 10.0) as u32, 10).filter(|_| scale == 1);
                picture.mark(pixel, tenths.unwrap_or('#'));
                ends.get_or_insert([pixel; 2])[1] = pixel;
                count += 1;
            });
            writeln!(self.out, "{picture}")?;
            if scale > 1 {
                writeln!(self.out, "Each cell stands for {scale} × {scale} pixels.")?;
            } else if self.standard.is_antialiased() {
                writeln!(self.out, "A digit is the pixel's coverage in whole tenths.")?;
            }
        }
        let (rule, bits) = (self.standard.rule, self.standard.precision().get());
        let noun = if count == 1 { "pixel" } else { "pixels" };
        write!(self.out, "{count} {noun} lit by {rule} at {bits} bits")?;
        match (shape, ends) {
            (Shape::Line(_), Some([first, last])) if count > 1 => {
                writeln!(self.out, ", from {first} to {last}")
            }
            _ => writeln!(self.out),
        }
    }
}
