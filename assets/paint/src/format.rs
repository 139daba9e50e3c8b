//! The bytes of a sheet. They are left uncompressed, and laid out to compress well.
//!
//! | value | bytes |
//! |---|---|
//! | count | Seven bits to a byte, lowest first. The top bit says that more follow. |
//! | integer | A count: 0, -1, 1, -2 and so on. |
//! | number | An integer. Its lowest two bits pick one of [`UNITS`], and the rest count those. |
//! | colour | Red, green, blue and alpha, not premultiplied. |
//! | transform | Six numbers, as in SVG's `matrix`. |
//! | outline | A count: 0 for the next one in the streams, or else the nth that was read before. |
//!
//! A sheet starts with the lengths of its streams of [verbs](verb) and of coordinates, and then
//! those streams. Counts follow for its width, height, border and pictures. Each picture has counts
//! for its left, top, width and height, and then its [kind](picture).

/// What a number may be a multiple of.
pub const UNITS: [f32; 4] = [1.0, 0.1, 0.01, 0.0001];
/// What an outline's coordinates may be multiples of, coarsest first.
pub const GRIDS: [f32; 8] = [1.0, 0.5, 0.25, 0.1, 0.05, 0.02, 0.005, 0.001];
/// What the bulge of an [arc](verb::ARC) is a multiple of.
pub const BULGE_UNIT: f32 = 1.0 / 140.0;
/// How many texels a distance field reaches on each side of an edge.
pub const SPREAD: usize = 5;

/// The kinds of picture.
pub mod picture {
    /// [Nodes](super::node), in colour.
    pub const DRAWING: u8 = 0;
    /// Nodes, as a signed distance field: 128 on their edge, more inside.
    pub const FIELD: u8 = 1;
    /// Counts for the enlargement and the palette, its colours, then an index for each pixel.
    pub const PIXELS: u8 = 2;
}

/// The parts of a drawing, and what follows each.
pub mod node {
    /// Closes a list of nodes.
    pub const END: u8 = 0;
    /// An outline and an [ink](super::ink).
    pub const FILL: u8 = 1;
    /// The same, under the even-odd rule.
    pub const FILL_EVEN_ODD: u8 = 2;
    /// An outline, an ink, a number for the width, bytes for round caps and round joins, and a
    /// count of numbers for dashes and gaps.
    pub const STROKE: u8 = 3;
    /// Two numbers, then nodes.
    pub const TRANSLATE: u8 = 4;
    /// A transform, then nodes.
    pub const TRANSFORM: u8 = 5;
    /// A byte of opacity, then nodes.
    pub const FADE: u8 = 6;
    /// Nodes whose brightness is the opacity of the nodes after them.
    pub const MASK: u8 = 7;
    /// A number for the standard deviation, then nodes.
    pub const BLUR: u8 = 8;
}

/// What a shape is filled with.
pub mod ink {
    /// A colour.
    pub const SOLID: u8 = 0;
    /// A transform, and a count of stops: each a number and a colour. It runs from x = 0 to x = 1.
    pub const LINEAR: u8 = 1;
    /// The same, from the origin to the unit circle.
    pub const RADIAL: u8 = 2;
}

/// The steps of an outline, which follow the index of its [grid](GRIDS). Each point is two integers
/// in the stream of coordinates, relative to the point before.
pub mod verb {
    /// Ends the outline.
    pub const END: u8 = 0;
    /// One point.
    pub const MOVE: u8 = 1;
    /// One point.
    pub const LINE: u8 = 2;
    /// Two points.
    pub const QUAD: u8 = 3;
    /// Three points.
    pub const CUBIC: u8 = 4;
    /// One point, and an integer for the bulge: see [`arc_handles`](super::arc_handles).
    pub const ARC: u8 = 5;
    /// No point.
    pub const CLOSE: u8 = 6;
}

/// The control points, relative to its start, of the cubic curve that follows a circle to `[x, y]`.
/// `bulge` is the tangent of a quarter of the angle that it turns through.
pub fn arc_handles([x, y]: [f32; 2], bulge: f32) -> [[f32; 2]; 2] {
    let (along, across) = ((1.0 - bulge * bulge) / 3.0, 2.0 * bulge / 3.0);
    [along, 1.0 - along].map(|along| [along * x - across * y, along * y + across * x])
}
