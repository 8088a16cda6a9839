//! Orders paths to cut the distance that the pen travels while lifted.

use glam::DVec2;
use rstar::RTree;
use rstar::primitives::GeomWithData;

/// Starts at the top left corner and always draws the path with the nearest end next, backwards
/// if that end is its last point.
pub fn order(mut paths: Vec<Vec<DVec2>>) -> Vec<Vec<DVec2>> {
    let ends = paths.iter().enumerate().flat_map(|(index, path)| {
        let ends = [(path.first(), false), (path.last(), true)];
        ends.into_iter().filter_map(move |(end, backwards)| {
            Some(GeomWithData::new(end?.to_array(), (index as u32, backwards)))
        })
    });
    let mut ends = RTree::bulk_load(ends.collect());
    let mut ordered = Vec::with_capacity(paths.len());
    let mut pen = DVec2::ZERO;
    while let Some(end) = ends.pop_nearest_neighbor(pen.to_array()) {
        let (index, backwards) = end.data;
        let mut path = std::mem::take(&mut paths[index as usize]);
        if backwards {
            path.reverse();
        }
        // The path is empty if it was drawn from its other end.
        if let Some(&last) = path.last() {
            pen = last;
            ordered.push(path);
        }
    }
    ordered
}
