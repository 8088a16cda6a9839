//! `gridlit render`.

mod args;
mod open;
mod progress;
mod values;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use gridlit::render::{Input, RenderError, Renderer, Settings};
use indicatif::ProgressBar;

pub use self::args::{Args, EdgeArgs};
pub use self::open::open;
pub use self::progress::with_progress_bar;
use crate::shared::replace_file;

/// A fault in the command line that shows only once its parts are put together.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Usage(String);

pub fn run(args: Args) -> Result<ExitCode> {
    let outcome = args.settings().map_err(Into::into).and_then(|settings| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(args.threads()).build()?;
        with_progress_bar(|bar| pool.install(|| render(&args, settings, bar)))
    });
    match outcome.map_err(anyhow::Error::downcast::<Usage>) {
        Ok(Some(1)) => writeln!(io::stdout(), "1 pixel differs")?,
        Ok(Some(differing)) => writeln!(io::stdout(), "{differing} pixels differ")?,
        Ok(None) => {}
        Err(Ok(usage)) => {
            writeln!(io::stderr(), "error: {usage}\n\nFor more information, try '--help'.")?;
            return Ok(ExitCode::from(2));
        }
        Err(Err(error)) => return Err(error),
    }
    Ok(ExitCode::SUCCESS)
}

/// Returns the number of differing pixels, for a diff.
fn render(args: &Args, mut settings: Settings, bar: &ProgressBar) -> Result<Option<usize>> {
    let format = args.output.format;
    let scene = match open(&args.input, bar)? {
        Input::Model(model) => model.scene,
        Input::Triangles(_) if !format.is_pixels() => {
            return Err(Usage(RenderError::PixelsOnly.to_string()).into());
        }
        Input::Triangles(script) => {
            bar.set_message("drawing");
            return write(args, |file| format.export_script(&script, file).map(|()| None));
        }
    };
    let size = args.size(&settings);
    let camera = args.camera(&scene, size).map_err(|error| Usage(error.to_string()))?;
    settings.fit |= !args.is_composed(&scene);

    let mut renderer = Renderer::new(scene);
    renderer.on_progress(progress::follow(bar.clone()));
    let differing = write(args, |file| renderer.export(&camera, size, &settings, format, file))?;
    if renderer.found_no_lines() {
        bar.suspend(|| writeln!(io::stderr(), "warning: no edge of the model is in view"))?;
    }
    Ok(differing)
}

/// Replaces the output file, and blames the input for a fault that is not one of writing.
fn write(
    args: &Args,
    export: impl FnOnce(&mut dyn Write) -> Result<Option<usize>, RenderError>,
) -> Result<Option<usize>> {
    let mut differing = None;
    let outcome = replace_file(&args.output.path, |file| {
        differing = export(file).map_err(|error| match error {
            RenderError::Io(error) => anyhow!(error),
            other => anyhow!(other),
        })?;
        Ok(())
    });
    let input = args.input.display();
    outcome.map(|()| differing).map_err(|error| match error.downcast_ref() {
        Some(fault @ RenderError::Intersections(_)) => {
            anyhow!("{input}: {fault}; --no-intersections leaves them out")
        }
        Some(fault) => anyhow!("{input}: {fault}"),
        None => error,
    })
}
