//! Everything that the game plays.
