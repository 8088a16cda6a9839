//! The two modes that draw surfaces.

use std::sync::Arc;

use super::ray::{self, RayCaster};
use super::shaded::{self, Shaded};
use super::{Mode, RenderError, Settings, Show, compose};
use crate::image::{Image, Size};
use crate::scene::{Camera, Frame, Scene, Surface};

pub struct Surfaces {
    scene: Arc<Scene>,
    ray_caster: Option<RayCaster>,
    shaded: Option<Shaded>,
}

impl Surfaces {
    pub fn new(scene: Arc<Scene>) -> Self {
        Self { scene, ray_caster: None, shaded: None }
    }

    pub fn ray_caster(&mut self) -> &RayCaster {
        self.ray_caster.get_or_insert_with(|| RayCaster::new(Arc::clone(&self.scene)))
    }

    /// Fills `frame.color` with what `settings` asks to be shown.
    pub fn draw(
        &mut self,
        camera: &Camera,
        settings: &Settings,
        frame: &mut Frame,
        progress: &(dyn Fn(f64) + Sync),
    ) -> Result<(), RenderError> {
        let (size, lit) = (frame.color.size(), settings.show == Show::Color);
        let surfaces = frame.surfaces.take();
        frame.surfaces =
            (!lit).then(|| surfaces.unwrap_or_else(|| Image::filled(size, Surface::SKY)));
        let samples = if lit { settings.samples } else { 1 };
        if settings.mode == Mode::Rays {
            let options = ray::Options { shadows: settings.shadows && lit, samples };
            self.ray_caster().render_with_progress(camera, options, frame, progress);
        } else {
            self.shade(camera, shaded::Options { smooth: settings.smooth }, samples, frame)?;
        }
        let shown = match settings.show {
            Show::Color => None,
            Show::Depth => frame.depth_picture(),
            Show::Normal => frame.normal_picture(&camera.view(size)),
        };
        if let Some(shown) = shown {
            frame.color = shown;
        }
        Ok(())
    }

    fn shade(
        &mut self,
        camera: &Camera,
        options: shaded::Options,
        samples: u32,
        frame: &mut Frame,
    ) -> Result<(), RenderError> {
        let shaded = self.shaded.get_or_insert_with(|| Shaded::new(Arc::clone(&self.scene)));
        if samples == 1 {
            return Ok(shaded.render(camera, options, frame)?);
        }
        let size = frame.color.size();
        let mut large = Frame::new(Size::new(size.width() * samples, size.height() * samples)?);
        shaded.render(camera, options, &mut large)?;
        compose::shrink(&large.color, &mut frame.color);
        Ok(())
    }
}
