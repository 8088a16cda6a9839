//! Why a pixel is lit or dark, in a sentence. The verdict always comes from the algorithm itself.

use super::algorithms::{diamond_exit, diamond_exit_d3d, parallelogram};
use super::axes::{Axes, HALF, ONE, Octant, cell, swap_if};
use super::catalog::Method;
use super::request::Line;
use super::{Algorithm, Ends, Fragment, LineError, Options};
use crate::geometry::{FixedPoint, Pixel, Rect, Segment, YAxis};

impl Algorithm {
    /// Says whether `pixel` is lit, and why.
    ///
    /// ```
    /// use gridlit::geometry::{Pixel, Segment};
    /// use gridlit::line::{Algorithm, Options};
    ///
    /// let segment = Segment::new((0.5, 0.5), (4.5, 1.5));
    /// assert_eq!(
    ///     Algorithm::DiamondExit.explain(segment, Options::default(), Pixel::new(4, 1))?,
    ///     "Pixel (4, 1) is dark: the line enters this diamond but ends inside it.",
    /// );
    /// # Ok::<(), gridlit::line::LineError>(())
    /// ```
    pub fn explain(
        self,
        segment: Segment,
        options: Options,
        pixel: Pixel,
    ) -> Result<String, LineError> {
        let line = Line::new(self, segment, options)?;
        if !Rect::EVERYTHING.contains(pixel) {
            return Ok(format!("Pixel {pixel} is dark: it is beyond the reach of any line."));
        }
        let axes = seen_by(self, line);
        let (column, row) = swap_if(axes.steep, pixel.x, pixel.y);
        let strip = Rect { left: column, right: column + 1, ..Rect::EVERYTHING };
        let strip = if axes.steep { strip.transposed() } else { strip };
        let in_column: Vec<Fragment> = self.run(line, strip, ()).collect();
        let lit = in_column.iter().find(|fragment| fragment.pixel == pixel).copied();

        let question = Question { algorithm: self, line, axes, pixel, column, row, lit, in_column };
        let verdict = match lit {
            Some(Fragment { coverage, .. }) if coverage < 1.0 => {
                format!("{:.0}% lit", coverage * 100.0)
            }
            Some(_) => "lit".into(),
            None => "dark".into(),
        };
        Ok(format!("Pixel {pixel} is {verdict}: {}.", question.reason()))
    }
}

/// The line that the algorithm really follows, along the axis that it steps.
fn seen_by(algorithm: Algorithm, line: Line) -> Axes {
    let (from, to) = line.followed_by(algorithm);
    match algorithm.info().method {
        Method::EvenSteps => Axes::along(Octant::of(line).steep, from, to),
        Method::SpannedCentres => Axes::along(parallelogram::is_steep(line), from, to),
        _ => Axes::new(from, to),
    }
}

struct Question {
    algorithm: Algorithm,
    line: Line,
    axes: Axes,
    pixel: Pixel,
    column: i64,
    row: i64,
    lit: Option<Fragment>,
    in_column: Vec<Fragment>,
}

impl Question {
    fn reason(&self) -> String {
        match self.algorithm.info().method {
            Method::BetweenCentres => self
                .end_pixel()
                .unwrap_or_else(|| self.crossing("the line between the end pixels' centres")),
            Method::EvenSteps => self.end_pixel().unwrap_or_else(|| self.even_step()),
            Method::InnerCentres => self.end_pixel().unwrap_or_else(|| self.inner_centre()),
            Method::Diamonds => self.diamond(),
            Method::SpannedCentres => self.spanned_centre(),
            Method::SharedLight => self.shared_light(),
            Method::Touch if self.lit.is_some() => {
                "the line touches its square, edges and corners included".into()
            }
            Method::Touch => "the line does not touch its square, not even at a corner".into(),
        }
    }

    /// "column 4", or "row 4" for a steep line.
    fn lane(&self) -> String {
        format!("{} {}", if self.axes.steep { "row" } else { "column" }, self.column)
    }

    fn unreached(&self) -> String {
        format!("the line does not reach {}", self.lane())
    }

    fn end_pixel(&self) -> Option<String> {
        let omits_end = self.algorithm.info().ends == Ends::OmitsEnd;
        if self.pixel == self.line.to.pixel() && omits_end {
            Some("it holds the end, and this algorithm leaves that pixel to the next line".into())
        } else if self.pixel == self.line.from.pixel() {
            Some("it holds the start, which is always lit".into())
        } else {
            (self.pixel == self.line.to.pixel())
                .then(|| "it holds the end, which is always lit".into())
        }
    }

    fn height(&self) -> f64 {
        cell(self.axes.minor) as f64 + self.axes.height_at(self.column)
    }

    /// Where the line crosses the centre of the pixel's column, as "y = 2.31".
    fn crossing_text(&self) -> String {
        format!("{} = {}", if self.axes.steep { 'x' } else { 'y' }, short(self.height()))
    }

    /// Whether the line crosses the column's centre exactly on this pixel's edge.
    fn is_tie(&self) -> bool {
        let Axes { major, minor, run, rise, .. } = self.axes;
        let climbed = i128::from(self.column * ONE + HALF - major) * i128::from(rise);
        let reaches = |edge: i64| i128::from(edge * ONE - minor) * i128::from(run) == climbed;
        run != 0 && (reaches(self.row) || reaches(self.row + 1))
    }

    fn tie(&self, subject: &str) -> String {
        let winner = match (self.lit, self.in_column.first()) {
            (None, Some(chosen)) => format!("pixel {}", chosen.pixel),
            _ => "this pixel".into(),
        };
        let edge =
            format!("at the centre of {} {subject} runs exactly along its edge", self.lane());
        format!("{edge}, and this algorithm gives the tie to {winner}")
    }

    fn crossing(&self, subject: &str) -> String {
        let Some(chosen) = self.in_column.first() else { return self.unreached() };
        if self.is_tie() {
            return self.tie(subject);
        }
        if self.axes.run == 0 {
            return format!("the whole line is within pixel {}", chosen.pixel);
        }
        let place = match self.lit {
            Some(_) => "in this pixel".into(),
            None => format!("in pixel {}", chosen.pixel),
        };
        format!(
            "{subject} crosses the centre of {} at {}, {place}",
            self.lane(),
            self.crossing_text()
        )
    }

    fn even_step(&self) -> String {
        let Some(chosen) = self.in_column.first() else { return self.unreached() };
        let start = cell(self.axes.major);
        let (step, steps) =
            ((self.column - start).abs(), (cell(self.axes.major + self.axes.run) - start).abs());
        let place =
            if self.lit.is_some() { "it".into() } else { format!("pixel {}", chosen.pixel) };
        format!(
            "the sample in {}, after {step} of {steps} equal steps, falls in {place}",
            self.lane()
        )
    }

    fn inner_centre(&self) -> String {
        let end_columns = [cell(self.axes.major), cell(self.axes.major + self.axes.run)];
        match (end_columns.contains(&self.column), self.lit) {
            (true, Some(_)) => {
                "it closes the gap between an end pixel and the rest of the path".into()
            }
            (true, None) => {
                format!("{} holds an end of the line, so it is not sampled", self.lane())
            }
            (false, _) => self.crossing("the line"),
        }
    }

    fn spanned_centre(&self) -> String {
        let centre = self.column * ONE + HALF;
        let ends_on_centre = [self.axes.major, self.axes.major + self.axes.run].contains(&centre);
        match (self.in_column.is_empty(), ends_on_centre) {
            (true, true) => format!(
                "the line stops exactly on the centre of {}, and this rule counts that at only one of the two ends",
                self.lane()
            ),
            (true, false) => format!("the line does not span the centre of {}", self.lane()),
            (false, _) => self.crossing("the line"),
        }
    }

    fn shared_light(&self) -> String {
        if self.in_column.is_empty() {
            return self.unreached();
        }
        let distance = short((self.height() - self.row as f64 - 0.5).abs());
        let passes = format!("in {} the line passes {distance} from its centre", self.lane());
        let light: f32 = self.in_column.iter().map(|fragment| fragment.coverage).sum();
        match self.lit {
            None => format!("{passes}, and light fades out at 1"),
            Some(_) if light < 0.999 => {
                format!("{passes}, and spans only {:.0}% of it", light * 100.0)
            }
            Some(_) => format!("{passes}, and light fades from full at 0 to none at 1"),
        }
    }

    /// Whether a point (y down) counts as inside this pixel's diamond, and whether it is on the rim.
    fn in_diamond(&self, point: FixedPoint) -> (bool, bool) {
        let (place, inside) = match self.algorithm {
            Algorithm::DiamondExitD3d => diamond_exit_d3d::locate(point, self.axes.steep),
            _ => diamond_exit::locate(point),
        };
        let y = if self.line.y_axis == YAxis::Up { -1 - self.pixel.y } else { self.pixel.y };
        let distance =
            (point.x() - self.pixel.x * ONE - HALF).abs() + (point.y() - y * ONE - HALF).abs();
        (inside && place.pixel == Pixel::new(self.pixel.x, y), distance == HALF)
    }

    fn diamond(&self) -> String {
        let (from, to) = self.line.ends_y_down();
        let ((starts_inside, starts_on_rim), (ends_inside, ends_on_rim)) =
            (self.in_diamond(from), self.in_diamond(to));
        let rim = |end: &str, inside: bool| {
            let side = if inside { "inside" } else { "outside" };
            format!(
                "the line {end} exactly on this diamond's rim, at a point that counts as {side}"
            )
        };
        match self.lit {
            _ if from == to => "a line of zero length leaves no diamond".into(),
            None if ends_inside && ends_on_rim => rim("ends", true),
            None if ends_inside && starts_inside => {
                "the line starts and ends inside this diamond, so it never leaves it".into()
            }
            None if ends_inside => "the line enters this diamond but ends inside it".into(),
            Some(_) if starts_inside && starts_on_rim => rim("starts", true) + ", and leaves it",
            Some(_) if starts_inside => "the line starts inside this diamond and leaves it".into(),
            _ if self.is_tie() && !self.in_column.is_empty() => self.tie("the line"),
            Some(_) if ends_on_rim => rim("ends", false) + ", so it has left",
            Some(_) => "the line enters this diamond and leaves it again".into(),
            None if starts_on_rim => rim("starts", false),
            None if ends_on_rim => rim("ends", false),
            None if self.pixel == self.line.from.pixel() => {
                "the line starts in this pixel, but misses its diamond".into()
            }
            None if self.pixel == self.line.to.pixel() => {
                "the line ends in this pixel without meeting its diamond".into()
            }
            None => match self.in_column.first() {
                Some(chosen) => format!(
                    "the line misses this diamond; in {} it passes through that of {}",
                    self.lane(),
                    chosen.pixel
                ),
                None => "the line does not meet this diamond".into(),
            },
        }
    }
}

/// A number to at most three decimals.
fn short(value: f64) -> f64 {
    (value * 1000.0).round() / 1000.0 + 0.0
}
