//! A Cloud of Hexlings: lead an ever-growing swarm through the geometric dark.
#![no_std]
