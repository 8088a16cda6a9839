use super::prelude::*;

/// Lights every pixel that the line touches, be it only at an edge or a corner.
pub fn supercover(line: Line, probe: impl Probe) -> impl Iterator<Item = Pixel> {
    let axes = Axes::new(line.from, line.to);
    let (run, rise) = (axes.run.abs(), axes.rise.abs());
    let (column_step, row_step) = (direction(axes.run), direction(axes.rise));
    // Mirror the line so that it runs forwards and upwards, from inside pixel (0, 0).
    let x0 = HALF + (axes.major.rem_euclid(ONE) - HALF) * column_step;
    let y0 = HALF + (axes.minor.rem_euclid(ONE) - HALF) * row_step;
    let (first, last) = (cell(x0 - 1), cell(x0 + run));
    note!(probe, "Find the columns touched, counting from the start pixel.", first, last);

    // Heights are multiplied by `scale`, which keeps them whole numbers.
    let scale = run.max(1);
    let height_at = move |x: i64| y0 * scale + (x.clamp(x0, x0 + run) - x0) * rise;
    (first..last + 1).flat_map(move |x| {
        let lowest = (height_at(x * ONE) - 1).div_euclid(scale * ONE);
        let highest = height_at((x + 1) * ONE).div_euclid(scale * ONE);
        note!(probe, "Find the rows where the line enters and leaves.", x, lowest, highest);

        let column = cell(axes.major) + x * column_step;
        let row = move |y: i64| cell(axes.minor) + y * row_step;
        (lowest..highest + 1).map(move |y| probe.plot(axes.pixel(column, row(y))))
    })
}
