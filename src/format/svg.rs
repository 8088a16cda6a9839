//! SVG output that pen plotters can draw as it stands: straight strokes only, with no fills,
//! transforms or dash styles.

use std::io::{self, Write};

use glam::DVec2;

use crate::image::Rgba;

/// The unit of a [`Page`]'s size and coordinates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// CSS pixels.
    Pixel,
    /// Millimetres.
    Millimetre,
}

/// The paths that one pen draws, in order.
#[derive(Clone, Debug, PartialEq)]
pub struct Layer {
    /// The layer's id. It is written as it is, so it must be a valid XML name.
    pub name: &'static str,
    /// The pen's colour.
    pub color: Rgba,
    /// Each path's points, with y down.
    pub paths: Vec<Vec<DVec2>>,
}

/// A whole drawing.
#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    /// Width and height.
    pub size: DVec2,
    /// The unit of the size and of every coordinate.
    pub unit: Unit,
    /// The pens, in order.
    pub layers: Vec<Layer>,
}

/// Writes `page` with coordinates rounded to a thousandth of its unit.
///
/// Layers are numbered Inkscape layers, which plotter software offers as pens.
pub fn write(page: &Page, mut out: impl Write) -> io::Result<()> {
    let DVec2 { x: width, y: height } = page.size;
    let (unit, pen_width) = match page.unit {
        Unit::Pixel => ("", 1.0),
        Unit::Millimetre => ("mm", 0.3),
    };
    writeln!(
        out,
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
         <svg xmlns=\"http://www.w3.org/2000/svg\" \
         xmlns:inkscape=\"http://www.inkscape.org/namespaces/inkscape\" \
         width=\"{width}{unit}\" height=\"{height}{unit}\" viewBox=\"0 0 {width} {height}\">"
    )?;
    for (number, Layer { name, color, paths }) in (1..).zip(&page.layers) {
        let [red, green, blue, _] = color.channels();
        writeln!(
            out,
            "<g id=\"{name}\" inkscape:groupmode=\"layer\" inkscape:label=\"{number} {name}\" \
             fill=\"none\" stroke=\"#{red:02x}{green:02x}{blue:02x}\" stroke-width=\"{pen_width}\" \
             stroke-linecap=\"round\" stroke-linejoin=\"round\">"
        )?;
        for path in paths {
            write_path(path, &mut out)?;
        }
        writeln!(out, "</g>")?;
    }
    writeln!(out, "</svg>")
}

fn write_path(points: &[DVec2], out: &mut impl Write) -> io::Result<()> {
    out.write_all(b"<path d=\"")?;
    for (index, point) in points.iter().enumerate() {
        let DVec2 { x, y } = (*point * 1000.0).round() / 1000.0;
        // serde_json prints the shortest digits, several times faster than `write!`.
        out.write_all(if index == 0 { b"M" } else { b" L" })?;
        serde_json::to_writer(&mut *out, &x)?;
        out.write_all(b",")?;
        serde_json::to_writer(&mut *out, &y)?;
    }
    out.write_all(b"\"/>\n")
}
