//! One list of a type's fields, which drives saving, loading and hashing alike.

use pentacade_core::file::{Damaged, Reader, Writer};
use pentacade_core::hash::StateHasher;
use pentacade_core::math::{Vec2, vec2};
use pentacade_core::rng::Rng;

/// No float in a sound game comes near this, and squares of it are still finite.
const MAX_FLOAT: f32 = 1e9;
/// Counters stop here, which leaves room to add to one that was loaded.
pub const MAX_COUNT: u32 = 1 << 30;

/// A save or a hash.
pub trait Sink {
    fn byte(&mut self, value: u8);
    fn word(&mut self, value: u32);
    fn float(&mut self, value: f32);
    fn rng(&mut self, rng: &Rng);
}

impl Sink for Writer {
    #[inline]
    fn byte(&mut self, value: u8) {
        self.value(&value);
    }

    #[inline]
    fn word(&mut self, value: u32) {
        self.value(&value);
    }

    #[inline]
    fn float(&mut self, value: f32) {
        self.value(&value);
    }

    fn rng(&mut self, rng: &Rng) {
        rng.save(self);
    }
}

impl Sink for StateHasher {
    fn byte(&mut self, value: u8) {
        self.uint(value);
    }

    fn word(&mut self, value: u32) {
        self.uint(value);
    }

    fn float(&mut self, value: f32) {
        StateHasher::float(self, value);
    }

    fn rng(&mut self, rng: &Rng) {
        rng.hash(self);
    }
}

pub trait Stored: Sized {
    fn put(&self, out: &mut impl Sink);
    fn take(reader: &mut Reader<'_>) -> Result<Self, Damaged>;
}

/// Stores a struct as the listed fields, which must be all of them. Their order is the format.
macro_rules! stored_struct {
    ($name:ident { $($field:ident),* $(,)? }) => {
        impl $crate::rules::store::Stored for $name {
            #[inline]
            fn put(&self, out: &mut impl $crate::rules::store::Sink) {
                $(self.$field.put(out);)*
            }

            #[inline]
            fn take(
                reader: &mut pentacade_core::file::Reader<'_>,
            ) -> Result<Self, pentacade_core::file::Damaged> {
                Ok(Self { $($field: $crate::rules::store::Stored::take(reader)?),* })
            }
        }
    };
}

/// Declares an enum that is stored by position, so variants may only be appended.
macro_rules! stored_enum {
    ($(#[$about:meta])* $name:ident { $($(#[$note:meta])* $variant:ident),* $(,)? }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[repr(u8)]
        pub enum $name { $($(#[$note])* $variant),* }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant),*];
        }

        impl $crate::rules::store::Stored for $name {
            fn put(&self, out: &mut impl $crate::rules::store::Sink) {
                out.byte(*self as u8);
            }

            fn take(
                reader: &mut pentacade_core::file::Reader<'_>,
            ) -> Result<Self, pentacade_core::file::Damaged> {
                let index = usize::from(reader.value::<u8>()?);
                Self::ALL.get(index).copied().ok_or(pentacade_core::file::Damaged)
            }
        }
    };
}

pub(crate) use {stored_enum, stored_struct};

macro_rules! stored_values {
    ($($name:ty: |$value:ident, $out:ident| $put:expr, |$reader:ident| $take:expr;)*) => {$(
        impl Stored for $name {
            #[inline]
            fn put(&self, $out: &mut impl Sink) {
                let $value = *self;
                $put;
            }

            #[inline]
            fn take($reader: &mut Reader<'_>) -> Result<Self, Damaged> {
                $take
            }
        }
    )*};
}

stored_values! {
    u8: |value, out| out.byte(value), |reader| reader.value();
    i8: |value, out| out.byte(value as u8), |reader| reader.value();
    bool: |value, out| out.byte(value.into()), |reader| Ok(reader.within(..=1_u8)? == 1);
    u16: |value, out| value.to_le_bytes().put(out), |reader| reader.value();
    u32: |value, out| out.word(value), |reader| reader.within(..=MAX_COUNT);
    f32: |value, out| out.float(value), |reader| reader.within(-MAX_FLOAT..=MAX_FLOAT);
    Vec2: |value, out| value.to_array().put(out),
        |reader| Ok(vec2(f32::take(reader)?, f32::take(reader)?));
}

impl<T: Stored> Stored for Option<T> {
    fn put(&self, out: &mut impl Sink) {
        self.is_some().put(out);
        self.iter().for_each(|value| value.put(out));
    }

    fn take(reader: &mut Reader<'_>) -> Result<Self, Damaged> {
        bool::take(reader)?.then(|| T::take(reader)).transpose()
    }
}

impl<T: Stored, const N: usize> Stored for [T; N] {
    #[inline]
    fn put(&self, out: &mut impl Sink) {
        self.iter().for_each(|value| value.put(out));
    }

    fn take(reader: &mut Reader<'_>) -> Result<Self, Damaged> {
        let items =
            (0..N).map(|_| T::take(reader)).collect::<Result<arrayvec::ArrayVec<T, N>, _>>();
        items?.into_inner().map_err(|_| Damaged)
    }
}

/// Adds to a stored counter.
pub fn count_up(counter: &mut u32, amount: u32) {
    *counter = counter.saturating_add(amount).min(MAX_COUNT);
}
