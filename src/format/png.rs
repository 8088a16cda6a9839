//! PNG output.
