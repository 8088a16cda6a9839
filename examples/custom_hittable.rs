//! A shape of your own: a solid capsule, ray-cast with shadows beside built-in shapes.
//!
//! `cargo run --release --example custom_hittable > capsule.png`

use gridlit::image::Size;
use gridlit::render::ray::{Options, RayCaster};
use gridlit::scene::{
    Bounds, CameraOptions, DVec3, Frame, Hit, Hittable, Material, Mesh, Ray, Scene, Shape, Sphere,
};

/// The points within `radius` of the segment between `ends`.
struct Capsule {
    ends: [DVec3; 2],
    radius: f64,
}

impl Capsule {
    fn nearest_on_axis(&self, point: DVec3) -> DVec3 {
        let [from, to] = self.ends;
        from.lerp(to, ((point - from).dot(to - from) / from.distance_squared(to)).clamp(0.0, 1.0))
    }
}

impl Hittable for Capsule {
    /// Steps along the ray by the distance to the surface, which can never overshoot.
    fn hit(&self, ray: &Ray) -> Option<Hit> {
        let last_t = ray.origin.distance(self.bounds().centre()) + self.bounds().size().length();
        let mut t = 0.0;
        while t < last_t {
            let point = ray.at(t);
            let outward = point - self.nearest_on_axis(point);
            let gap = (outward.length() - self.radius).abs();
            if gap < self.radius * 1e-7 {
                return Some(Hit { point, normal: outward.normalize(), t });
            }
            t += gap;
        }
        None
    }

    fn bounds(&self) -> Bounds {
        let axis = Bounds::of(self.ends);
        Bounds { min: axis.min - self.radius, max: axis.max + self.radius }
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let ends = [DVec3::new(1.5, 0.8, 4.5), DVec3::new(3.5, 3.0, 2.0)];
    let mut scene = Scene::default();
    scene.add(Shape::custom(Capsule { ends, radius: 0.8 }), Material::new(0.95, 0.4, 0.3));
    scene.add(Sphere::new(DVec3::new(4.4, 1.2, 1.4), 1.2), Material::new(0.2, 0.7, 0.8));
    scene.add(Mesh::cuboid(DVec3::new(7.0, -0.3, 6.0)), Material::default());

    let size = Size::new(800, 600)?;
    let camera = scene.choose_camera(size, &CameraOptions::default())?;
    let mut frame = Frame::new(size);
    RayCaster::new(scene).render(&camera, Options { shadows: true, samples: 2 }, &mut frame);
    Ok(gridlit::format::png::write(&frame.color, std::io::stdout().lock())?)
}
