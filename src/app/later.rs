//! What a first screen does not need.
//!
//! The page is built three times: a small editor, with only Build; a small player, with only Play and sets; and the
//! whole program. A link starts the smallest that can open it. When the reader wants anything else, that hands over to
//! the whole one, which opens the link as it would after a reload.
//!
//! In a program that lacks a part, the part's model cannot exist, so the compiler leaves out all that works on it.
//! `InBuild` and `InPlay` wrap what the editor and the player have, and `Later` what only the whole program has.

use std::convert::Infallible;
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};

cfg_select! {
    any(test, feature = "every-screen") => {
        pub const PROGRAM: &str = "app";
        pub use {Included as InBuild, Included as InPlay, Included as Later};
    }
    feature = "player" => {
        pub const PROGRAM: &str = "player";
        pub use {Omitted as InBuild, Omitted as Later, Included as InPlay};
    }
    _ => {
        pub const PROGRAM: &str = "editor";
        pub use {Omitted as InPlay, Omitted as Later, Included as InBuild};
    }
}

/// A value of a part that this program has.
#[derive(Clone, Copy)]
pub struct Included<T>(T);

/// A value of a part that this program lacks. There are none.
#[derive(Clone, Copy)]
pub struct Omitted<T>(Infallible, PhantomData<T>);

#[cfg_attr(not(any(test, feature = "every-screen")), expect(dead_code))]
impl<T> Included<T> {
    pub fn new(make: impl FnOnce() -> T) -> Option<Self> {
        Some(Self(make()))
    }

    pub const fn message(message: T) -> Self {
        Self(message)
    }

    pub fn into_inner(self) -> T {
        self.0
    }
}

#[cfg_attr(any(test, feature = "every-screen"), expect(dead_code))]
impl<T> Omitted<T> {
    pub fn new(_: impl FnOnce() -> T) -> Option<Self> {
        None
    }

    pub fn message(_: T) -> Self {
        unreachable!("only a part that is included sends messages")
    }

    pub fn into_inner(self) -> T {
        match self.0 {}
    }
}

impl<T> Deref for Included<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T> DerefMut for Included<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0
    }
}

impl<T> Deref for Omitted<T> {
    type Target = T;

    fn deref(&self) -> &T {
        match self.0 {}
    }
}

impl<T> DerefMut for Omitted<T> {
    fn deref_mut(&mut self) -> &mut T {
        match self.0 {}
    }
}
