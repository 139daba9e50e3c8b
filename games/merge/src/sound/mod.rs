//! The sounds of Pixel Merge Mania.
