use gridlit::geometry::{FixedPoint, Rect};
use gridlit::image::Rgba;
use gridlit::triangle::*;

use crate::random::{RULES, picture, triangles};

/// A pixel's colour, depth and triangle.
type Sample = (Rgba, f32, u32);

const EMPTY: Sample = (Rgba::TRANSPARENT, f32::INFINITY, NO_TRIANGLE);

fn render(list: &RgbTriangles, rule: Option<FillRule>) -> Vec<Sample> {
    let width = list.width as usize;
    let mut samples = vec![EMPTY; width * list.height as usize];
    Renderer::new(list, rule).unwrap().for_each_row(samples.chunks_mut(width), |row, samples| {
        let mut colors = vec![Rgba::WHITE; width];
        row.shade_rgb(&mut colors);
        for (x, sample) in samples.iter_mut().enumerate() {
            *sample = (colors[x], row.depths()[x], row.triangles()[x]);
        }
    });
    samples
}

/// The value at a pixel's centre as an exact fraction, from barycentric weights.
fn exact(vertices: &[Vertex; 3], values: [i128; 3], centre: FixedPoint) -> (i128, i128) {
    let offsets = vertices.map(|Vertex { position, .. }| {
        [position.x() - centre.x(), position.y() - centre.y()].map(i128::from)
    });
    let weights = [(1, 2), (2, 0), (0, 1)]
        .map(|(a, b)| (offsets[a][0] * offsets[b][1] - offsets[a][1] * offsets[b][0]).abs());
    ((0..3).map(|i| weights[i] * values[i]).sum(), weights.iter().sum())
}

/// Each triangle's sample at each pixel, kept if it is nearer. With it comes the area, as a huge
/// triangle's values can be nearer to a tie than `f64` can tell.
fn brute_force(list: &RgbTriangles, rule: Option<FillRule>) -> Vec<(Sample, i128)> {
    let mut samples = vec![(EMPTY, 0); (list.width * list.height) as usize];
    for (index, RgbTriangle { vertices, paint }) in list.triangles.iter().enumerate() {
        let clip = Rect::sized(list.width, list.height);
        for pixel in Coverage::new(vertices.map(|v| v.position), rule, clip).pixels() {
            let centre = FixedPoint::centre_of(pixel.x as i32, pixel.y as i32);
            let (depth, area) = exact(vertices, vertices.map(|v| v.depth as i128), centre);
            let depth = (depth as f64 / area as f64) as f32;
            let color = match paint {
                Paint::Flat(color) => *color,
                Paint::Corners(colors) => {
                    let [red, green, blue] = [0, 1, 2].map(|channel| {
                        let (sum, _) =
                            exact(vertices, colors.map(|c| c.channels()[channel].into()), centre);
                        ((2 * sum + area) / (2 * area)) as u8
                    });
                    Rgba::new(red, green, blue, 255)
                }
            };
            let held = &mut samples[(pixel.y * i64::from(list.width) + pixel.x) as usize];
            if depth < held.0.1 {
                *held = ((color, depth, index as u32), area);
            }
        }
    }
    samples
}

#[test]
fn colour_depth_and_ties_equal_exact_arithmetic() {
    for seed in 0..600 {
        let list = picture(seed, [3, 1000][seed as usize % 2]);
        let rule = RULES[seed as usize % 3];
        for (ours, (expected, area)) in
            render(&list, rule).into_iter().zip(brute_force(&list, rule))
        {
            if area < 1 << 40 {
                assert_eq!(ours, expected, "seed {seed}");
                continue;
            }
            assert!((ours.1 - expected.1).abs() <= expected.1 * 2e-7 + 1e-11, "seed {seed}");
            let close = |i: usize| ours.0.channels()[i].abs_diff(expected.0.channels()[i]) <= 1;
            assert!(ours.2 != expected.2 || (0..4).all(close), "seed {seed}");
        }
    }
}

#[test]
fn skipping_hidden_tiles_changes_nothing() {
    for seed in 0..6 {
        let mut list = RgbTriangles { width: 200, height: 40, triangles: Vec::new() };
        (0..30).for_each(|part| list.triangles.extend(picture(seed * 30 + part, 9).triangles));
        // Alone, a triangle has nothing to hide behind.
        let mut expected = vec![EMPTY; 200 * 40];
        for (&triangle, index) in list.triangles.iter().zip(0..) {
            let alone = render(&RgbTriangles { triangles: vec![triangle], ..list }, RULES[0]);
            let nearer = expected.iter_mut().zip(alone).filter(|(held, new)| new.1 < held.1);
            nearer.for_each(|(held, (color, depth, _))| *held = (color, depth, index));
        }
        assert!(render(&list, RULES[0]) == expected, "seed {seed}");
    }
}

#[test]
fn vectors_and_single_pixels_give_the_same_bytes() {
    // The wide pictures have triangles too large for a colour plane, and more than its cache holds.
    let wide = |(seed, count)| {
        let random = &mut fastrand::Rng::with_seed(seed);
        let mut triangles = triangles(random, count, (9000, 12), 1000);
        let width =
            |t: &RgbTriangle| t.vertices[0].position.x().abs_diff(t.vertices[1].position.x());
        triangles.retain(|triangle| count < 100 || width(triangle) < 4096);
        RgbTriangles { width: 9000, height: 12, triangles }
    };
    let lists = (0..300).map(|seed| picture(seed, 1000)).chain([(1, 30), (2, 60_000)].map(wide));
    for (mut list, seed) in lists.zip(0..) {
        // A picture of flat triangles alone is drawn without shading. Any colour must survive that.
        if seed % 4 == 3 {
            let colors =
                [Rgba::TRANSPARENT, Rgba::WHITE, Rgba::new(1, 2, 3, 4)].into_iter().cycle();
            list.triangles
                .iter_mut()
                .zip(colors)
                .for_each(|(t, color)| t.paint = Paint::Flat(color));
        }
        let renderer = Renderer::new(&list, RULES[seed % 3]).unwrap();
        let image = renderer.to_image().unwrap();
        let (mut scanlines, mut pixels) =
            (renderer.scanlines(), vec![Rgba::WHITE; list.width as usize]);
        for expected in image.pixels().chunks(pixels.len()) {
            scanlines.next_row().unwrap().shade(&mut RgbRow::new(&list, &mut pixels));
            assert_eq!(pixels, expected, "seed {seed}");
        }
        assert!(scanlines.next_row().is_none());
    }
}

#[test]
fn the_order_of_vertices_changes_nothing() {
    for seed in 0..200 {
        let (mut list, rule) = (picture(seed, 5), RULES[seed as usize % 3]);
        let before = render(&list, rule);
        let mut random = fastrand::Rng::with_seed(seed);
        for triangle in &mut list.triangles {
            let mut order = [0, 1, 2];
            random.shuffle(&mut order);
            triangle.vertices = order.map(|corner| triangle.vertices[corner]);
            if let Paint::Corners(colors) = &mut triangle.paint {
                *colors = order.map(|corner| colors[corner]);
            }
        }
        assert!(render(&list, rule) == before, "seed {seed}");
    }
}

#[test]
fn the_order_of_triangles_matters_only_on_a_tie() {
    for seed in 0..200 {
        let mut list = picture(seed, 5);
        let (forwards, last) = (render(&list, RULES[0]), list.triangles.len() as u32 - 1);
        list.triangles.reverse();
        for (a, b) in forwards.into_iter().zip(render(&list, RULES[0])) {
            assert_eq!(a.1, b.1, "seed {seed}");
            assert!(a == b || (a.2 == last - b.2 && a.0 == b.0) || a.2 < last - b.2, "seed {seed}");
        }
    }
}

fn flat(corners: [(i32, i32); 3], depth: impl Fn(i32, i32) -> i32) -> RgbTriangle {
    let vertices = corners.map(|(x, y)| Vertex::new(x, y, depth(x, y) as f32));
    RgbTriangle { vertices, paint: Paint::Flat(Rgba::WHITE) }
}

#[test]
fn of_two_triangles_in_one_sloping_plane_the_first_wins() {
    let plane = |x, y| 10_000 + 7 * x - 3 * y;
    let mut triangles = vec![
        flat([(-300, -211), (707, -13), (-29, 901)], plane),
        flat([(-11, -500), (999, 333), (-401, 397)], plane),
    ];
    for _ in 0..2 {
        triangles.reverse();
        let list = RgbTriangles { width: 100, height: 100, triangles: triangles.clone() };
        assert!(render(&list, RULES[0]).iter().all(|sample| sample.2 == 0));
    }
}

#[test]
fn any_number_of_threads_streams_the_same_picture() {
    let mut list = RgbTriangles { width: 3000, height: 700, triangles: Vec::new() };
    (0..4).for_each(|seed| list.triangles.extend(picture(seed, 1000).triangles));
    let renderer = Renderer::new(&list, FillRule::TopLeft).unwrap();
    let expected = renderer.to_image().unwrap().into_pixels();
    for threads in [1, 2, 5] {
        let mut streamed = Vec::new();
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let collect = |rows: &[Rgba]| {
            streamed.extend_from_slice(rows);
            Ok::<(), ()>(())
        };
        pool.install(|| renderer.stream(collect)).unwrap();
        assert!(streamed == expected, "{threads} threads");
    }
}

#[test]
fn two_triangles_fill_a_million_rows_or_columns() {
    for (w, h) in [(3, 1_000_000), (1_000_000, 3)] {
        let halves = [[(0, 0), (w, 0), (w, h)], [(0, 0), (w, h), (0, h)]];
        let triangles = halves.map(|half| flat(half, |x, y| x + y)).into();
        let list = RgbTriangles { width: w as u32, height: h as u32, triangles };
        for (sample, index) in render(&list, RULES[0]).into_iter().zip(0..) {
            assert_eq!((sample.0, sample.1), (Rgba::WHITE, (index % w + index / w) as f32));
        }
    }
}

#[test]
fn what_cannot_be_drawn_is_refused_with_its_cause() {
    let refusal = |width, height, triangles| {
        let list = RgbTriangles { width, height, triangles };
        Renderer::new(&list, FillRule::TopLeft).err().unwrap().to_string()
    };
    let huge = flat([(0, 0), (i32::MAX, 0), (0, i32::MAX)], |_, _| 1);
    for depth in [-1.0, f32::INFINITY, f32::NAN] {
        let mut unseen = flat([(-9, -9); 3], |_, _| 1);
        unseen.vertices[2].depth = depth;
        assert!(refusal(4, 4, vec![huge, unseen]).starts_with("triangle 1 has a depth of"));
    }
    assert!(refusal(0, 4, vec![]).contains("0x4 is not a usable image size"));
    assert!(refusal(4, MAX_SIDE + 1, vec![]).contains("not a usable image size"));
    assert!(refusal(1, MAX_SIDE, vec![huge; 100_000]).contains("pixel tests"));
}
