//! Against the picture that cpp-gamedev/tray renders of its default scene.

use gridlit::image::{Rgba, Size};
use gridlit::render::ray::{Options, RayCaster};
use gridlit::scene::{DVec3, Frame, Ray, to_rgba};

use crate::{levels_apart, pixels, scene};

fn set_up() -> (RayCaster, Size, Vec<Rgba>) {
    let file = std::io::Cursor::new(include_bytes!("../data/two_spheres.png"));
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let channels = reader.next_frame(&mut bytes).unwrap().color_type.samples();
    let original = bytes.chunks(channels).map(|rgb| Rgba::new(rgb[0], rgb[1], rgb[2], 255));
    let scene = scene(include_str!("../../examples/gallery/two-spheres.model"));
    (RayCaster::new(scene), Size::new(400, 300).unwrap(), original.collect())
}

#[test]
fn the_originals_rays_give_its_picture_within_one_level() {
    let (caster, size, original) = set_up();
    let lighting = caster.scene().lighting(&caster.scene().camera.unwrap().view(size));
    assert_eq!(original.len(), size.area());
    for ((x, y), expected) in pixels(size).zip(original) {
        let (right, up) = (2.0 * (f64::from(x) / 399.0 - 0.5), 1.5 * (0.5 - f64::from(y) / 299.0));
        let color = caster.raycast(&Ray::new(DVec3::ZERO, DVec3::new(right, up, -2.0)), &lighting);
        assert!(levels_apart(to_rgba(color), expected) <= 1, "({x}, {y})");
    }
}

#[test]
fn our_picture_is_within_three_levels_on_99_percent_of_pixels() {
    let (caster, size, original) = set_up();
    let mut frame = Frame::new(size);
    caster.render(&caster.scene().camera.unwrap(), Options::default(), &mut frame);
    let pairs = frame.color.pixels().iter().zip(original);
    let close = pairs.filter(|&(&ours, theirs)| levels_apart(ours, theirs) <= 3).count();
    assert!(close * 100 >= size.area() * 99, "{close}");
}
