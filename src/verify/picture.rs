//! The grid as text.

use std::fmt;
use std::ops::Range;

use super::extent::{bounds, grown};
use crate::geometry::{Pixel, Point, Rect, YAxis};

/// The most characters across or down, not counting axis numbers.
const ROOM: i64 = 72;

/// A picture of the grid with axis numbers. In a large window, one cell stands for many pixels.
///
/// ```
/// use gridlit::geometry::{Pixel, Rect, YAxis};
/// use gridlit::verify::Picture;
///
/// let mut picture = Picture::new(Rect::sized(3, 2), YAxis::Down);
/// picture.mark(Pixel::new(1, 0), '#');
/// assert_eq!(picture.to_string(), "  0 1 2\n0 . # .\n1 . . .\n");
/// ```
#[derive(Clone, Debug)]
pub struct Picture {
    columns: Range<i64>,
    rows: Range<i64>,
    scale: i64,
    y_axis: YAxis,
    cells: Vec<char>,
}

impl Picture {
    /// A dark picture of `window`.
    pub fn new(window: Rect, y_axis: YAxis) -> Self {
        let Rect { left, top, right, bottom } = window.intersection(Rect::EVERYTHING);
        let cells = |from: i64, to: i64, scale| {
            from.div_euclid(scale)..(to - 1).max(from).div_euclid(scale) + 1
        };
        let at = |scale| (cells(left, right, scale), cells(top, bottom, scale));
        let scale =
            first_round_number(|scale| length(&at(scale).0).max(length(&at(scale).1)) <= ROOM);
        let (columns, rows) = at(scale);
        let cells = vec!['.'; (length(&columns) * length(&rows)) as usize];
        Self { columns, rows, scale, y_axis, cells }
    }

    /// A dark picture with room for all that a shape can light within `clip`, if that is anything.
    pub fn around(points: &[Point], clip: Rect, y_axis: YAxis) -> Option<Self> {
        // A line can light the pixel beside the one that holds its end.
        let window = grown(bounds(points), 1).intersection(clip);
        (window.left < window.right && window.top < window.bottom)
            .then(|| Self::new(window, y_axis))
    }

    /// How many pixels wide and high a cell is.
    pub fn scale(&self) -> i64 {
        self.scale
    }

    /// Puts `symbol` in the cell of `pixel`, if that is in the picture.
    pub fn mark(&mut self, pixel: Pixel, symbol: char) {
        let (column, row) = (pixel.x.div_euclid(self.scale), pixel.y.div_euclid(self.scale));
        if self.columns.contains(&column) && self.rows.contains(&row) {
            let index =
                (row - self.rows.start) * length(&self.columns) + column - self.columns.start;
            self.cells[index as usize] = symbol;
        }
    }

    fn label_width(&self, cells: &Range<i64>) -> usize {
        let width = |cell: i64| (cell * self.scale).to_string().len();
        width(cells.start).max(width(cells.end - 1))
    }

    /// Each number ends above its column. If some have to be left out, the rest get a tick.
    fn write_column_numbers(
        &self,
        f: &mut fmt::Formatter<'_>,
        indent: usize,
        pitch: usize,
        label_room: usize,
    ) -> fmt::Result {
        let stride = first_round_number(|stride| stride as usize * pitch >= label_room);
        let (mut numbers, mut ticks) = (String::new(), String::new());
        for (index, column) in self.columns.clone().enumerate() {
            let label = (column * self.scale).to_string();
            let room = indent + (index + 1) * pitch - numbers.len();
            let is_due = column % stride == 0 || length(&self.columns) < 2 * stride;
            if is_due && label.len() < room {
                numbers += &format!("{label:>room$}");
                ticks += &format!("{:>room$}", '|');
            }
        }
        if numbers.is_empty() {
            let before = indent + pitch - 1;
            numbers = format!("{:before$}{}", "", self.columns.start * self.scale);
            ticks = format!("{:before$}|", "");
        }
        if stride == 1 { writeln!(f, "{numbers}") } else { writeln!(f, "{numbers}\n{ticks}") }
    }
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let margin = self.label_width(&self.rows);
        let label_room = self.label_width(&self.columns) + 1;
        let pitch = match (ROOM / length(&self.columns)) as usize {
            1 => 1,
            available if label_room <= available.min(4) => label_room,
            _ => 2,
        };

        let indent = margin + usize::from(pitch == 1);
        self.write_column_numbers(f, indent, pitch, label_room)?;

        let mut lines: Vec<_> =
            self.rows.clone().zip(self.cells.chunks(length(&self.columns) as usize)).collect();
        if self.y_axis == YAxis::Up {
            lines.reverse();
        }
        for (row, cells) in lines {
            write!(f, "{:indent$}", format!("{:margin$}", row * self.scale))?;
            cells.iter().try_for_each(|cell| write!(f, "{cell:>pitch$}"))?;
            writeln!(f)?;
        }
        Ok(())
    }
}

fn length(range: &Range<i64>) -> i64 {
    range.end - range.start
}

/// The first of 1, 2, 5, 10, 20, 50, … that is enough.
fn first_round_number(is_enough: impl Fn(i64) -> bool) -> i64 {
    let mut numbers = (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
    numbers.find(|&number| is_enough(number)).unwrap_or(i64::MAX)
}
