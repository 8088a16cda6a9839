//! Parsers for the values of options.

use std::path::PathBuf;

use gridlit::image::Size;
use gridlit::render::Format;
use gridlit::scene::DVec3;

/// A file to write, in the format that its name asks for.
#[derive(Clone)]
pub struct Output {
    pub path: PathBuf,
    pub format: Format,
}

pub fn output(path: PathBuf) -> Result<Output, &'static str> {
    let format = Format::of(&path).ok_or("the name must end in .png, .bmp, .svg, .json or .stl")?;
    Ok(Output { path, format })
}

pub fn size(text: &str) -> Result<Size, String> {
    let side = |text: &str| text.trim().parse().ok();
    let sides = text.split_once(['x', 'X', '×']).and_then(|(w, h)| side(w).zip(side(h)));
    let (width, height) = sides.ok_or("expected a width and a height, such as 1920x1080")?;
    Size::new(width, height).map_err(|error| error.to_string())
}

pub fn point(text: &str) -> Result<DVec3, &'static str> {
    let numbers: Result<Vec<f64>, _> = text.split(',').map(|part| part.trim().parse()).collect();
    match numbers.as_deref() {
        Ok(&[x, y, z]) if DVec3::new(x, y, z).is_finite() => Ok(DVec3::new(x, y, z)),
        _ => Err("expected three numbers with commas between them, such as 4,-3,2.5"),
    }
}

/// A point, or an axis such as `z` or `-y`.
pub fn direction(text: &str) -> Result<DVec3, &'static str> {
    let sign = if text.starts_with('-') { -1.0 } else { 1.0 };
    let name = text.strip_prefix(['+', '-']).unwrap_or(text);
    match ["x", "y", "z"].iter().position(|axis| axis.eq_ignore_ascii_case(name)) {
        Some(axis) => Ok(DVec3::AXES[axis] * sign),
        None => point(text).map_err(|_| "expected an axis such as z or -y, or X,Y,Z"),
    }
}

pub fn color(text: &str) -> Result<[u8; 3], &'static str> {
    let digits = text.strip_prefix('#').unwrap_or(text);
    let well_formed = digits.len() == 6 && !digits.starts_with('+');
    let value = u32::from_str_radix(digits, 16).ok().filter(|_| well_formed);
    let [_, red, green, blue] =
        value.ok_or("expected six hex digits, such as f4115d")?.to_be_bytes();
    Ok([red, green, blue])
}

pub fn crease_angle(text: &str) -> Result<f64, &'static str> {
    let degrees = text.trim().parse().ok().filter(|degrees| (0.0..=180.0).contains(degrees));
    degrees.ok_or("expected degrees from 0 to 180")
}

pub fn length(text: &str) -> Result<f64, &'static str> {
    let length =
        text.trim().parse().ok().filter(|length: &f64| length.is_finite() && *length > 0.0);
    length.ok_or("expected a number above 0")
}
