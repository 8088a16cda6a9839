//! Which pixels a line lights.
