//! The computer opponent.
#![no_std]
