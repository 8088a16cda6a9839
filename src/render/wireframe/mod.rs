//! Edges, clipping and hidden-line removal.
