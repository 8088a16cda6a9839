//! Triangle scripts.
