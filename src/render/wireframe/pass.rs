//! Drawing one view: choose the lines, clip them, and take away what is hidden.

use std::sync::atomic::{AtomicUsize, Ordering};

use glam::{DVec3, DVec4};

use super::drawing::{Drawing, forwards};
use super::hide::{Occluders, Scratch};
use super::options::{EdgeRule, HiddenLines, Options};
use super::shape::{Cut, Edge, Faces, Object};
use crate::parallel;
use crate::render::frustum::Frustum;
use crate::render::tolerance::{Scale, snap};
use crate::scene::{Bounds, View};

const LINES_PER_JOB: usize = 1024;
/// A line shorter than this many pixels is seen end-on.
const END_ON: f64 = 1e-6;

pub struct Pass<'a> {
    objects: &'a [Object],
    /// The objects that frustum culling leaves.
    shown: Vec<u32>,
    frustum: Frustum,
    rule: EdgeRule,
    hidden_lines: HiddenLines,
    occluders: Option<Occluders<'a>>,
}

#[derive(Clone, Copy)]
enum Lines<'a> {
    Edges(u32, &'a [Edge]),
    Cuts(&'a [Cut]),
}

/// A line in the world.
struct Candidate {
    ends: [DVec3; 2],
    on: Faces,
    /// The size that sets its tolerance, if that is not its length.
    size: Option<f64>,
    /// It is on the far side of a convex solid.
    behind: bool,
}

impl<'a> Pass<'a> {
    pub fn new(
        objects: &'a [Object],
        bounds: Bounds,
        view: &View,
        options: &Options,
        hides: bool,
    ) -> Self {
        let frustum = Frustum::new(view, bounds, 0.0);
        let shown = (0..).zip(objects).filter(|(_, object)| !frustum.culls(object.bounds));
        let shown: Vec<u32> = shown.map(|(index, _)| index).collect();
        let occluders = hides.then(|| Occluders::new(objects, &shown, bounds, &frustum));
        let (rule, hidden_lines) = (EdgeRule::new(options), options.hidden_lines);
        Self { objects, shown, frustum, rule, hidden_lines, occluders }
    }

    pub fn draw(&self, cuts: &[Cut], progress: &(dyn Fn(f64) + Sync)) -> Drawing {
        let mut jobs = vec![Vec::new()];
        let mut room = LINES_PER_JOB;
        for &index in &self.shown {
            for edges in self.objects[index as usize].topology.edges.chunks(LINES_PER_JOB) {
                if edges.len() > room {
                    jobs.push(Vec::new());
                    room = LINES_PER_JOB;
                }
                room -= edges.len();
                jobs.last_mut().expect("there is a job").push(Lines::Edges(index, edges));
            }
        }
        jobs.extend(cuts.chunks(LINES_PER_JOB).map(|cuts| vec![Lines::Cuts(cuts)]));

        let done = AtomicUsize::new(0);
        let parts = parallel::map(&jobs, |job| {
            // With its own scratch, a job's result cannot depend on which thread did it.
            let (mut part, mut scratch) = (Drawing::default(), Scratch::default());
            let mut draw = |line: Candidate| self.draw_line(&line, &mut scratch, &mut part);
            for &lines in job {
                match lines {
                    Lines::Edges(object, edges) => self.choose_edges(object, edges, &mut draw),
                    Lines::Cuts(cuts) => cuts.iter().for_each(|cut| draw(self.choose_cut(cut))),
                }
            }
            progress(done.fetch_add(1, Ordering::Relaxed) as f64 / jobs.len() as f64);
            part
        });
        let (visible, hidden): (Vec<_>, Vec<_>) =
            parts.into_iter().map(|part| (part.visible, part.hidden)).unzip();
        Drawing { visible: visible.concat(), hidden: hidden.concat() }
    }

    fn is_whole(&self, object: u32) -> bool {
        self.occluders.as_ref().is_some_and(|occluders| occluders.is_whole(object))
    }

    #[inline]
    fn choose_edges(&self, index: u32, edges: &[Edge], mut draw: impl FnMut(Candidate)) {
        let object = &self.objects[index as usize];
        let (whole, edge_on) = (self.is_whole(index), self.frustum.edge_on(object.bounds));
        let culls = whole || self.hidden_lines == HiddenLines::Culled;
        let facing = |plane: DVec4| snap(plane.dot(self.frustum.eye), edge_on);
        let faces_away = |face: u32| facing(object.planes[face as usize]) <= 0.0;
        let is_silhouette = |edge| {
            let [a, b] = object.planes_beside(edge);
            let (a, b) = (facing(a), facing(b));
            // Only a whole solid is sure never to show the back of a face.
            (a > 0.0) != (b > 0.0) || (!whole && (a < 0.0) != (b < 0.0))
        };
        for edge in edges.iter().filter(|edge| self.rule.draws(object, edge) || is_silhouette(edge))
        {
            let [a, b] = edge.faces;
            let behind = culls && faces_away(a) && faces_away(b);
            draw(Candidate {
                ends: object.ends(edge),
                on: [(index, a), (index, b)],
                size: None,
                behind,
            });
        }
    }

    #[inline]
    fn choose_cut(&self, cut: &Cut) -> Candidate {
        let faces_away = |&(index, face): &(u32, u32)| {
            let plane = || self.objects[index as usize].planes[face as usize];
            self.is_whole(index) && plane().dot(self.frustum.eye) < 0.0
        };
        Candidate {
            ends: cut.ends,
            on: cut.faces,
            size: Some(cut.size),
            behind: cut.faces.iter().any(faces_away),
        }
    }

    #[inline]
    fn draw_line(&self, candidate: &Candidate, scratch: &mut Scratch, out: &mut Drawing) {
        let keeps_hidden = self.hidden_lines == HiddenLines::Separated;
        if candidate.behind && !keeps_hidden {
            return;
        }
        let Some(line) = self.frustum.line(candidate.ends) else { return };
        if line.ends[0].abs_diff_eq(line.ends[1], END_ON) {
            return;
        }
        match &self.occluders {
            None => out.visible.push(forwards(line.ends)),
            Some(_) if candidate.behind => out.hidden.push(forwards(line.ends)),
            Some(occluders) => {
                let mut scale = Scale::of(Bounds::of(candidate.ends));
                scale.size = candidate.size.unwrap_or(scale.size);
                occluders.hide(&line, scale, candidate.on, scratch);
                scratch.pieces.visit(|[from, to], visible| {
                    let list = if visible { &mut out.visible } else { &mut out.hidden };
                    if visible || keeps_hidden {
                        list.push(forwards([line.at(from), line.at(to)]));
                    }
                });
            }
        }
    }
}
