//! Scenes that the benchmarks share.
