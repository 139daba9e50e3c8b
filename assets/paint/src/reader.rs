//! Reads the values of the [format](crate::format).

use crate::format::UNITS;
use crate::geometry::{Point, Transform};
use crate::outline::Outline;
use std::ops::{Deref, DerefMut};
use std::rc::Rc;

pub struct Stream<'a>(&'a [u8]);

impl<'a> Stream<'a> {
    pub fn bytes(&mut self, count: usize) -> &'a [u8] {
        self.0.split_off(..count).expect("the sheet is whole")
    }

    pub fn byte(&mut self) -> u8 {
        self.bytes(1)[0]
    }

    pub fn color(&mut self) -> [u8; 4] {
        std::array::from_fn(|_| self.byte())
    }

    #[inline(never)]
    pub fn count(&mut self) -> usize {
        match usize::from(self.byte()) {
            last @ ..0x80 => last,
            low => (low - 0x80) | self.count() << 7,
        }
    }

    pub fn counts<const N: usize>(&mut self) -> [usize; N] {
        std::array::from_fn(|_| self.count())
    }

    pub fn integer(&mut self) -> i32 {
        let count = self.count() as i32;
        (count >> 1) ^ -(count & 1)
    }

    pub fn number(&mut self) -> f32 {
        let integer = self.integer();
        (integer >> 2) as f32 * UNITS[(integer & 3) as usize]
    }

    #[inline(never)]
    pub fn point(&mut self) -> Point {
        Point { x: self.number(), y: self.number() }
    }

    pub fn transform(&mut self) -> Transform {
        Transform { x: self.point(), y: self.point(), origin: self.point() }
    }
}

/// A sheet's main stream, and the outlines that it refers to.
pub struct Reader<'a> {
    main: Stream<'a>,
    verbs: Stream<'a>,
    coordinates: Stream<'a>,
    outlines: Vec<Rc<Outline>>,
}

impl<'a> Reader<'a> {
    pub fn new(baked: &'a [u8]) -> Self {
        let mut main = Stream(baked);
        let [verbs, coordinates] = main.counts().map(|length| Stream(main.bytes(length)));
        Self { main, verbs, coordinates, outlines: Vec::new() }
    }

    pub fn outline(&mut self) -> Rc<Outline> {
        let mut place = self.count();
        if place == 0 {
            self.outlines.push(Rc::new(Outline::read(&mut self.verbs, &mut self.coordinates)));
            place = self.outlines.len();
        }
        self.outlines[place - 1].clone()
    }
}

impl<'a> Deref for Reader<'a> {
    type Target = Stream<'a>;

    fn deref(&self) -> &Stream<'a> {
        &self.main
    }
}

impl DerefMut for Reader<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.main
    }
}
