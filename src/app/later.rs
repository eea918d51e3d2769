//! What a first answer does not need.
//!
//! The page is built twice. The first program, which is small, has Build and Play. When the reader wants anything else,
//! it hands over to the whole one, which opens the link as it would after a reload. In the first program no [`Later`]
//! can exist, so the compiler leaves out all the code that works on one.

use std::ops::{Deref, DerefMut};

/// Shows that this is the whole program.
#[derive(Clone, Copy, PartialEq)]
enum Proof {
    #[cfg(any(test, feature = "every-screen"))]
    Given,
}

impl Proof {
    /// In the first program this cannot return, which tells the compiler that nothing after it runs.
    #[inline(always)]
    const fn present(self) {
        match self {
            #[cfg(any(test, feature = "every-screen"))]
            Self::Given => {}
        }
    }
}

const PROOF: Option<Proof> = cfg_select! {
    any(test, feature = "every-screen") => Some(Proof::Given),
    _ => None,
};

pub const IS_WHOLE_PROGRAM: bool = PROOF.is_some();

/// A value that only the whole program has.
#[derive(Clone, Copy, PartialEq)]
pub struct Later<T>(T, Proof);

impl<T> Later<T> {
    /// `None` in the first program.
    pub fn new(make: impl FnOnce() -> T) -> Option<Self> {
        PROOF.map(|proof| Self(make(), proof))
    }
}

impl<T> Deref for Later<T> {
    type Target = T;

    #[inline(always)]
    fn deref(&self) -> &T {
        self.1.present();
        &self.0
    }
}

impl<T> DerefMut for Later<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut T {
        self.1.present();
        &mut self.0
    }
}
