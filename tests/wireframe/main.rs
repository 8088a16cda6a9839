//! Edges, hidden lines and plots, checked against brute force.

mod edges;
mod models;
mod plots;
mod rays;
mod renderer;
mod sight;
mod sight_lines;
