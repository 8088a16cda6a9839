//! Drawing on [embedded-graphics](https://docs.rs/embedded-graphics) targets, without `std`.
//!
//! ```
//! use embedded_graphics::{mock_display::MockDisplay, pixelcolor::BinaryColor};
//! use gridlit::embedded::{clip_of, draw_pixels, fill_spans};
//! use gridlit::geometry::{FixedPoint, Segment};
//! use gridlit::line::{Algorithm, Options};
//! use gridlit::triangle::{Coverage, FillRule};
//!
//! let mut display = MockDisplay::new();
//! let clip = clip_of(&display);
//! let segment = Segment::new((0.5, 0.5), (4.5, 1.5));
//! let line = Algorithm::DiamondExit.pixels(segment, Options { clip, ..Options::default() })?;
//! draw_pixels(&mut display, line, BinaryColor::On)?;
//! let corners = [(0, 2), (2, 2), (0, 4)].map(|(x, y)| FixedPoint::centre_of(x, y));
//! fill_spans(&mut display, Coverage::new(corners, FillRule::TopLeft, clip), BinaryColor::Off)?;
//!
//! display.assert_pattern(&["##  ", "  ##", "..  ", ".   "]);
//! # Ok::<(), Box<dyn core::error::Error>>(())
//! ```

use embedded_graphics_core::prelude::{Dimensions, DrawTarget, Point, Size};
use embedded_graphics_core::primitives::Rectangle;

use crate::geometry::{Pixel, Rect};
use crate::triangle::Span;

/// A target's bounds. Clip to them, and a shape costs only its visible pixels.
pub fn clip_of(target: &impl Dimensions) -> Rect {
    let Rectangle { top_left, size } = target.bounding_box();
    let (left, top) = (i64::from(top_left.x), i64::from(top_left.y));
    Rect::new(left, top, left + i64::from(size.width), top + i64::from(size.height))
}

/// Draws those of a line's pixels that are on the target.
pub fn draw_pixels<T: DrawTarget>(
    target: &mut T,
    pixels: impl IntoIterator<Item = Pixel>,
    color: T::Color,
) -> Result<(), T::Error> {
    let clip = clip_of(target);
    let visible = pixels.into_iter().filter(|&pixel| clip.contains(pixel));
    target.draw_iter(
        visible.map(|Pixel { x, y }| {
            embedded_graphics_core::Pixel(Point::new(x as i32, y as i32), color)
        }),
    )
}

/// Fills the parts of a triangle's spans that are on the target.
pub fn fill_spans<T: DrawTarget>(
    target: &mut T,
    spans: impl IntoIterator<Item = Span>,
    color: T::Color,
) -> Result<(), T::Error> {
    let clip = clip_of(target);
    for Span { y, left, right } in spans {
        let Rect { left, top, right, bottom } = Rect::new(left, y, right, y + 1).intersection(clip);
        if left < right && top < bottom {
            let area = Rectangle::new(
                Point::new(left as i32, top as i32),
                Size::new((right - left) as u32, 1),
            );
            target.fill_solid(&area, color)?;
        }
    }
    Ok(())
}
