//! A record of an algorithm at work, for stepping through its real source.

use std::cell::RefCell;
use std::panic::Location;

use serde::Serialize;

use super::probe::{Probe, Value};
use super::request::Line;
use super::{Algorithm, Fragment, LineError, Options};
use crate::geometry::{Pixel, Point, Rect, Segment};

/// A trace stops after about this many steps.
pub const MAX_TRACED_STEPS: usize = 5_000;

const SHARED_SOURCES: [(&str, &str); 2] =
    [("walk.rs", include_str!("walk.rs")), ("caps.rs", include_str!("caps.rs"))];

/// The steps that an algorithm takes for one line.
#[derive(Clone, Debug, Serialize)]
pub struct Trace {
    /// The steps, in order.
    pub steps: Vec<Step>,
    /// Whether the line goes on past [`MAX_TRACED_STEPS`].
    pub truncated: bool,
}

/// One thing that an algorithm does.
#[derive(Clone, Debug, Serialize)]
pub struct Step {
    /// What happens, in a sentence.
    pub text: String,
    /// The source file, as named to [`Algorithm::listing`].
    pub file: &'static str,
    /// The line of that file, from 1.
    pub line: u32,
    /// The variables that it sets.
    pub variables: Vec<Variable>,
    /// Where it measures the line.
    pub sample: Option<Sample>,
    /// The pixel that it lights.
    pub plot: Option<Fragment>,
}

/// A variable of the source, with its new value.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Variable {
    /// Its name.
    pub name: &'static str,
    /// Its value.
    pub value: Value,
}

/// A point on the line, and the pixel centre that its error is measured from.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Sample {
    /// The point on the line.
    pub point: Point,
    /// The pixel centre.
    pub centre: Point,
}

/// A line of a source file.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct SourceLine {
    /// Its number, from 1.
    pub number: u32,
    /// Its text.
    pub text: &'static str,
}

impl Algorithm {
    /// Runs the algorithm and records what it does.
    pub fn trace(self, segment: Segment, options: Options) -> Result<Trace, LineError> {
        let recorder = Recorder { algorithm: self, steps: RefCell::default() };
        let line = Line::new(self, segment, options)?;
        let mut fragments = self.run(line, Rect::EVERYTHING, &recorder);
        let truncated = fragments.any(|_| recorder.steps.borrow().len() >= MAX_TRACED_STEPS);

        let mut steps = recorder.steps.take();
        // A walk prepares for one more pixel than it lights.
        if let Some(last_plot) = steps.iter().rposition(|step| step.plot.is_some()) {
            steps.truncate(last_plot + 1);
        }
        Ok(Trace { steps, truncated })
    }

    /// A source file that this algorithm's steps name, less the lines that only record them.
    pub fn listing(self, file: &str) -> Vec<SourceLine> {
        let (_, text) = self.source_named(file);
        let records = |text: &str| {
            ["note!(", "probe.sample("].iter().any(|call| text.trim_start().starts_with(call))
        };
        let lines = (1..).zip(text.lines()).map(|(number, text)| SourceLine { number, text });
        lines.filter(|line| !records(line.text)).collect()
    }

    fn source_named(self, path: &str) -> (&'static str, &'static str) {
        SHARED_SOURCES.into_iter().find(|(name, _)| path.ends_with(name)).unwrap_or(self.source())
    }
}

struct Recorder {
    algorithm: Algorithm,
    steps: RefCell<Vec<Step>>,
}

impl Recorder {
    fn record(
        &self,
        at: &Location,
        lines_above: u32,
        text: String,
        variables: Vec<Variable>,
        plot: Option<Fragment>,
    ) {
        let (file, _) = self.algorithm.source_named(at.file());
        let line = at.line() - lines_above;
        self.steps.borrow_mut().push(Step { text, file, line, variables, sample: None, plot });
    }
}

impl Probe for &Recorder {
    #[track_caller]
    fn note<const N: usize>(
        self,
        text: &'static str,
        variables: impl FnOnce() -> [(&'static str, Value); N],
    ) {
        let variables = variables()
            .map(|(path, value)| Variable { name: path.rsplit('.').next().unwrap_or(path), value });
        self.record(Location::caller(), 1, text.into(), variables.into(), None);
    }

    fn sample(self, sample: impl FnOnce() -> (Point, Pixel)) {
        if let Some(step) = self.steps.borrow_mut().last_mut() {
            let (point, pixel) = sample();
            step.sample = Some(Sample { point, centre: pixel.centre() });
        }
    }

    #[track_caller]
    fn plot<F: Into<Fragment> + Copy>(self, fragment: F) -> F {
        let Fragment { pixel, coverage } = fragment.into();
        let text = if coverage < 1.0 {
            format!("Light pixel {pixel} at {:.0}%.", coverage * 100.0)
        } else {
            format!("Light pixel {pixel}.")
        };
        self.record(Location::caller(), 0, text, Vec::new(), Some(fragment.into()));
        fragment
    }
}
