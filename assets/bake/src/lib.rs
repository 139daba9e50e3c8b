//! Bakes art at build time.
