//! The options of `gridlit render`.

use std::path::PathBuf;

use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::value_parser;
use gridlit::image::Size;
use gridlit::line::Algorithm;
use gridlit::render::wireframe::{Edges, Paper};
use gridlit::render::{Format, Mode, Settings, Show};
use gridlit::scene::{Camera, CameraError, CameraOptions, DVec2, DVec3, Scene};

use super::Usage;
use super::values::{self, Output};

const EXAMPLES: &str = "\
Examples:
  gridlit render model.stl -o model.svg --paper a4
  gridlit render city.txt -o city.png --dashed --algorithm wu
  gridlit render part.obj -o front.svg --ortho --eye 0,0,-9 --up y
  gridlit render spheres.txt -o spheres.png --mode rays --shadows --samples 3
  gridlit render spheres.txt -o diff.png --mode shaded --diff rays
  gridlit render city.txt -o city.stl

An earlier output file is replaced only on success.";

const DEFAULT_SIZE: DVec2 = DVec2::new(1280.0, 720.0);
/// The longer side of the image that stands for a sheet of paper.
const PAPER_PIXELS: f64 = 2048.0;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Args {
    /// A model script, a triangle script, or a .stl or .obj file
    pub input: PathBuf,
    /// The file to write: .png, .bmp, .svg, .json or .stl
    #[arg(short, long, value_name = "OUT")]
    #[arg(value_parser = PathBufValueParser::new().try_map(values::output))]
    pub output: Output,
    /// Which renderer draws
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    mode: Mode,
    /// The image's size in pixels [default: 1280x720, or the shape of the paper]
    #[arg(long, value_name = "WxH", value_parser = values::size)]
    size: Option<Size>,
    /// How many threads to use; the result is the same [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    #[command(flatten)]
    camera: CameraArgs,
    #[command(flatten)]
    edges: EdgeArgs,
    #[command(flatten)]
    lines: LineArgs,
    #[command(flatten)]
    paper: PaperArgs,
    #[command(flatten)]
    surfaces: SurfaceArgs,
    #[command(flatten)]
    compare: CompareArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Camera (by default the script's own, or one that fits the model)")]
struct CameraArgs {
    /// Where the camera is
    #[arg(long, value_name = "X,Y,Z", value_parser = values::point, allow_hyphen_values = true)]
    eye: Option<DVec3>,
    /// What it looks at [default: the middle of the model]
    #[arg(long, value_name = "X,Y,Z", value_parser = values::point, allow_hyphen_values = true)]
    target: Option<DVec3>,
    /// Which way is up; an axis will do [default: -y for a script, z for STL, y for OBJ]
    #[arg(long, value_name = "X,Y,Z", value_parser = values::direction, allow_hyphen_values = true)]
    up: Option<DVec3>,
    /// Degrees across the image's longer side [default: 48.5]
    #[arg(long, value_name = "DEG")]
    fov: Option<f64>,
    /// Parallel sight lines, with no perspective
    #[arg(long, conflicts_with = "fov")]
    ortho: bool,
    /// With --ortho, how many of the model's units span the image's longer side
    #[arg(long, value_name = "UNITS", value_parser = values::length, requires = "ortho")]
    extent: Option<f64>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Lines")]
pub struct EdgeArgs {
    /// Which edges of meshes and spheres are drawn
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    edges: Edges,
    /// The least bend that makes an edge of a mesh a crease
    #[arg(long, value_name = "DEG", value_parser = values::crease_angle)]
    #[arg(default_value_t = Settings::default().crease_angle)]
    crease_angle: f64,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Lines")]
struct LineArgs {
    /// Show hidden lines dashed
    #[arg(long)]
    dashed: bool,
    /// Leave out the lines where solids cut through each other
    #[arg(long)]
    no_intersections: bool,
    /// In wire mode, leave out edges whose faces all face away
    #[arg(long)]
    cull: bool,
    /// The line algorithm that lights the pixels; wu is anti-aliased
    #[arg(long, value_name = "ID", default_value_t)]
    algorithm: Algorithm,
    /// The colour of the lines [default: f4115d in wire mode, otherwise 000000]
    #[arg(long, value_name = "RRGGBB", value_parser = values::color)]
    ink: Option<[u8; 3]>,
    /// The colour of the pixels behind the lines
    #[arg(long, value_name = "RRGGBB", value_parser = values::color, default_value = "ffffff")]
    background: [u8; 3],
}

#[derive(clap::Args)]
#[command(next_help_heading = "Paper (SVG)")]
struct PaperArgs {
    /// A real size: a0 to a6, letter, legal, tabloid, or WxH in millimetres
    #[arg(long, value_name = "SIZE")]
    paper: Option<Paper>,
    /// Turn the paper's longer side across
    #[arg(long, requires = "paper")]
    landscape: bool,
    /// The blank border in millimetres [default: 10]
    #[arg(long, value_name = "MM", requires = "paper")]
    margin: Option<f64>,
    /// Fill the paper with the strokes even if a camera is given, and not with its whole view
    #[arg(long, requires = "paper")]
    fit: bool,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Surfaces (shaded and rays)")]
struct SurfaceArgs {
    /// What each pixel shows
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    show: Show,
    /// Cast shadows (rays)
    #[arg(long)]
    shadows: bool,
    /// Take N×N samples in each pixel
    #[arg(long, value_name = "N", default_value_t = 1)]
    samples: u32,
    /// Smooth the normals of meshes (shaded)
    #[arg(long)]
    smooth: bool,
    /// Draw the visible edges on top
    #[arg(long)]
    outline: bool,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Two modes in one picture")]
struct CompareArgs {
    /// Show this mode on the right
    #[arg(long, value_name = "MODE", ignore_case = true, hide_possible_values = true)]
    split: Option<Mode>,
    /// Where it begins, from 0 at the left to 1 at the right
    #[arg(long, value_name = "SHARE", default_value_t = 0.5, requires = "split")]
    split_at: f64,
    /// Mark and count the pixels in which this mode differs
    #[arg(long, value_name = "MODE", ignore_case = true, hide_possible_values = true)]
    #[arg(conflicts_with = "split")]
    diff: Option<Mode>,
}

impl EdgeArgs {
    pub fn apply(&self, settings: Settings) -> Settings {
        Settings { edges: self.edges, crease_angle: self.crease_angle, ..settings }
    }
}

impl PaperArgs {
    fn paper(&self) -> Option<Paper> {
        let paper =
            self.paper.map(|paper| if self.landscape { paper.landscape() } else { paper })?;
        Some(Paper { margin: self.margin.unwrap_or(paper.margin), ..paper })
    }
}

impl Args {
    pub(super) fn settings(&self) -> Result<Settings, Usage> {
        let Self { lines, paper, surfaces, compare, .. } = self;
        let settings = self.edges.apply(Settings {
            mode: self.mode,
            cull: lines.cull,
            intersections: !lines.no_intersections,
            dashed: lines.dashed,
            algorithm: lines.algorithm,
            ink: lines.ink,
            background: lines.background,
            show: surfaces.show,
            shadows: surfaces.shadows,
            samples: surfaces.samples,
            smooth: surfaces.smooth,
            outline: surfaces.outline,
            compare: compare.split.or(compare.diff),
            split: compare.split_at,
            diff: compare.diff.is_some(),
            paper: paper.paper(),
            fit: paper.fit,
            ..Settings::default()
        });
        settings.check().map_err(|error| Usage(error.to_string()))?;
        self.conflict(&settings).map_or(Ok(settings), |rule| Err(Usage(rule.into())))
    }

    /// The first option that would otherwise be ignored without a word, or would do harm.
    fn conflict(&self, settings: &Settings) -> Option<&'static str> {
        let format = self.output.format;
        let uses = |mode| settings.mode == mode || settings.compare == Some(mode);
        let has_surfaces = uses(Mode::Shaded) || uses(Mode::Rays);
        let [input, output] = [&self.input, &self.output.path].map(|path| path.canonicalize().ok());
        let rules = [
            (input.is_some() && input == output, "the output would replace the input"),
            (
                matches!(format, Format::Svg | Format::Json) && !settings.mode.is_lines(),
                "SVG and JSON hold lines: use --mode wire or hidden, or write .png or .bmp",
            ),
            (settings.paper.is_some() && format != Format::Svg, "--paper needs an .svg file"),
            (
                settings.compare.is_some() && !format.is_pixels(),
                "--split and --diff need a .png or .bmp file",
            ),
            (settings.shadows && !uses(Mode::Rays), "--shadows needs --mode rays"),
            (settings.smooth && !uses(Mode::Shaded), "--smooth needs --mode shaded"),
            (settings.show != Show::Color && !has_surfaces, "--show needs --mode shaded or rays"),
            (
                settings.samples > 1 && !has_surfaces,
                "--samples needs --mode shaded or rays; for smooth lines, use --algorithm wu",
            ),
        ];
        rules.into_iter().find_map(|(broken, rule)| broken.then_some(rule))
    }

    pub fn size(&self, settings: &Settings) -> Size {
        let printable = settings.paper.and_then(|paper| paper.printable().ok());
        let sides = printable.map_or(DEFAULT_SIZE, |mm| mm / mm.max_element() * PAPER_PIXELS);
        let sides = sides.round().max(DVec2::ONE).as_uvec2();
        self.size.unwrap_or_else(|| Size::new(sides.x, sides.y).expect("the sides are in range"))
    }

    pub fn camera(&self, scene: &Scene, size: Size) -> Result<Camera, CameraError> {
        let CameraArgs { eye, target, up, fov, ortho, extent } = self.camera;
        let camera = scene
            .choose_camera(size, &CameraOptions { eye, target, up, fov, orthographic: ortho })?;
        let Some(extent) = extent else { return Ok(camera) };
        let fov = 2.0 * libm::atan(extent / 2.0 / camera.distance()).to_degrees();
        Ok(Camera::new(camera.eye(), camera.target(), camera.up(), fov)?.with_orthographic(true))
    }

    /// Whether someone chose what is in the picture, and so where its frame is.
    pub fn is_composed(&self, scene: &Scene) -> bool {
        let CameraArgs { eye, target, extent, .. } = self.camera;
        scene.camera.is_some() || eye.or(target).is_some() || extent.is_some()
    }

    /// Zero leaves the choice to rayon.
    pub fn threads(&self) -> usize {
        self.threads.map_or(0, usize::from)
    }
}
