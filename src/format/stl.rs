//! STL input and output.
