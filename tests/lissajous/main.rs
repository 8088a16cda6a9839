//! The Lissajous curve, frame diffs, the leaderboard and rule fitting.

mod curve;
mod fitting;
mod frames;
