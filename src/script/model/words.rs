//! What each built-in word does. `keywords.rs` names and describes them.

use std::rc::Rc;

use glam::{DAffine3, DMat3, DVec3, Vec3};

use super::MAX_LIGHTS;
use super::machine::{Machine, Outcome, whole};
use super::objects::{Geometry, Object};
use crate::scene::{Camera, Light, Material, Sky, sin_cos_degrees};

pub fn cuboid(machine: &mut Machine) -> Outcome {
    let corner = machine.pop()?.into();
    machine.push_object(Object::new(Geometry::Cube, corner))
}

pub fn prism(machine: &mut Machine) -> Outcome {
    let [radius, sides, height] = machine.pop()?;
    if whole(sides) < 3 {
        return Err(format!("needs at least 3 sides, not {sides}"));
    }
    let geometry = Geometry::Prism { sides: whole(sides) };
    machine.push_object(Object::new(geometry, DVec3::new(radius, radius, height)))
}

pub fn sphere(machine: &mut Machine) -> Outcome {
    let [radius] = machine.pop()?;
    machine.push_object(Object::new(Geometry::Sphere, DVec3::splat(radius.abs())))
}

pub fn translate(machine: &mut Machine) -> Outcome {
    let offset = machine.pop()?.into();
    transform(machine, DAffine3::from_translation(offset))
}

pub fn rotate(machine: &mut Machine) -> Outcome {
    let [(sx, cx), (sy, cy), (sz, cz)] = machine.pop()?.map(sin_cos_degrees);
    let about_x = DMat3::from_cols(DVec3::X, DVec3::new(0.0, cx, sx), DVec3::new(0.0, -sx, cx));
    let about_y = DMat3::from_cols(DVec3::new(cy, 0.0, -sy), DVec3::Y, DVec3::new(sy, 0.0, cy));
    let about_z = DMat3::from_cols(DVec3::new(cz, sz, 0.0), DVec3::new(-sz, cz, 0.0), DVec3::Z);
    transform(machine, DAffine3::from_mat3(about_z * about_y * about_x))
}

pub fn reflect(machine: &mut Machine) -> Outcome {
    let normal = direction(machine.pop()?, "normal")?;
    let [x, y, z] = DVec3::AXES.map(|axis| axis - 2.0 * axis.project_onto(normal));
    transform(machine, DAffine3::from_cols(x, y, z, DVec3::ZERO))
}

pub fn scale(machine: &mut Machine) -> Outcome {
    let factors = machine.pop()?.into();
    transform(machine, DAffine3::from_scale(factors))
}

fn transform(machine: &mut Machine, transform: DAffine3) -> Outcome {
    let [object] = machine.top_objects()?;
    object.borrow_mut().apply(transform)
}

/// Scaled so that its largest component is ±1, which keeps its square in range.
fn direction(components: [f64; 3], name: &str) -> Outcome<DVec3> {
    let vector = DVec3::from(components);
    let scaled = vector / vector.abs().max_element();
    if scaled.is_finite() { Ok(scaled) } else { Err(format!("needs a {name} that is not 0 0 0")) }
}

pub fn color(machine: &mut Machine) -> Outcome {
    let albedo = channels(machine.pop()?)?;
    let [object] = machine.top_objects()?;
    object.borrow_mut().material = Some(Material { albedo });
    Ok(())
}

fn channels(values: [f64; 3]) -> Outcome<Vec3> {
    const ROUNDING: f64 = 1e-6;
    match values.into_iter().find(|value| !(-ROUNDING..=1.0 + ROUNDING).contains(value)) {
        Some(value) => Err(format!("needs red, green and blue from 0 to 1, not {value}")),
        None => Ok(DVec3::from(values).as_vec3().clamp(Vec3::ZERO, Vec3::ONE)),
    }
}

pub fn merge(machine: &mut Machine) -> Outcome {
    let halves = machine.pop_objects()?;
    let merged = machine.pairs.merge(halves)?;
    machine.push_object(merged)
}

pub fn clone(machine: &mut Machine) -> Outcome {
    let [object] = machine.top_objects()?;
    let copy = *object.borrow();
    machine.push_object(copy)
}

pub fn dup_obj(machine: &mut Machine) -> Outcome {
    let [object] = machine.top_objects()?;
    let alias = Rc::clone(object);
    machine.push_alias(alias)
}

pub fn swap_obj(machine: &mut Machine) -> Outcome {
    machine.top_objects::<2>().map(|objects| objects.reverse())
}

pub fn rot_obj(machine: &mut Machine) -> Outcome {
    machine.top_objects::<3>().map(|objects| objects.rotate_right(1))
}

pub fn drop_obj(machine: &mut Machine) -> Outcome {
    machine.pop_objects::<1>().map(drop)
}

pub fn dup_work(machine: &mut Machine) -> Outcome {
    let [value] = *machine.top_numbers()?;
    machine.push(value)
}

pub fn swap_work(machine: &mut Machine) -> Outcome {
    machine.top_numbers::<2>().map(|numbers| numbers.reverse())
}

pub fn rot_work(machine: &mut Machine) -> Outcome {
    machine.top_numbers::<3>().map(|numbers| numbers.rotate_right(1))
}

pub fn drop_work(machine: &mut Machine) -> Outcome {
    machine.pop::<1>().map(drop)
}

pub fn add(machine: &mut Machine) -> Outcome {
    let [a, b] = machine.pop()?;
    machine.push(a + b)
}

pub fn sub(machine: &mut Machine) -> Outcome {
    let [a, b] = machine.pop()?;
    machine.push(a - b)
}

pub fn mul(machine: &mut Machine) -> Outcome {
    let [a, b] = machine.pop()?;
    machine.push(a * b)
}

pub fn div(machine: &mut Machine) -> Outcome {
    let [a, b] = machine.pop()?;
    if b == 0.0 { Err("divides by zero".to_owned()) } else { machine.push(a / b) }
}

pub fn sin(machine: &mut Machine) -> Outcome {
    let [degrees] = machine.pop()?;
    machine.push(sin_cos_degrees(degrees).0)
}

pub fn cos(machine: &mut Machine) -> Outcome {
    let [degrees] = machine.pop()?;
    machine.push(sin_cos_degrees(degrees).1)
}

pub fn rand(machine: &mut Machine) -> Outcome {
    let [from, to] = machine.pop()?;
    let share = machine.random.f64();
    machine.push(from + (to - from) * share)
}

pub fn seed(machine: &mut Machine) -> Outcome {
    let [seed] = machine.pop()?;
    machine.random.seed(seed.to_bits());
    Ok(())
}

pub fn index(machine: &mut Machine) -> Outcome {
    let index = machine.loop_index().ok_or("only works inside `n [ … ] repeat`")?;
    machine.push(index.into())
}

pub fn light(machine: &mut Machine) -> Outcome {
    let [red, green, blue, x, y, z] = machine.pop()?;
    let intensity = DVec3::new(red, green, blue);
    if intensity.min_element() < 0.0 {
        return Err("needs red, green and blue of 0 or more, and then its direction".to_owned());
    }
    if machine.scene.lights.len() == MAX_LIGHTS {
        return Err(format!("adds more lights than the limit of {MAX_LIGHTS}"));
    }
    machine.scene.lights.push(Light::new(intensity.as_vec3(), direction([x, y, z], "direction")?));
    Ok(())
}

pub fn sky(machine: &mut Machine) -> Outcome {
    let [top @ .., red, green, blue] = machine.pop::<6>()?;
    machine.scene.sky = Sky { top: channels(top)?, bottom: channels([red, green, blue])? };
    Ok(())
}

pub fn camera(machine: &mut Machine) -> Outcome {
    let [vectors @ .., fov] = machine.pop::<10>()?;
    let [eye, target, up] = [0, 3, 6].map(|start| DVec3::from_slice(&vectors[start..]));
    let camera = Camera::new(eye, target, up, fov).map_err(|cause| format!("fails: {cause}"))?;
    machine.scene.camera = Some(camera);
    Ok(())
}
