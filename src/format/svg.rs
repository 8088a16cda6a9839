//! SVG output for plotters.
