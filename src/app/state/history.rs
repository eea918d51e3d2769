use std::collections::VecDeque;

/// A value with undo and redo.
pub struct History<T> {
    past: VecDeque<T>,
    now: T,
    future: Vec<T>,
}

impl<T: PartialEq> History<T> {
    /// Enough for any sitting, and a bound on memory.
    const DEPTH: usize = 1000;

    pub const fn new(now: T) -> Self {
        Self { past: VecDeque::new(), now, future: Vec::new() }
    }

    pub const fn now(&self) -> &T {
        &self.now
    }

    /// The value, for a change that is not a step of its own.
    pub const fn amend(&mut self) -> &mut T {
        &mut self.now
    }

    /// Records a new value, unless it is the same.
    pub fn push(&mut self, value: T) {
        if value != self.now {
            if self.past.len() == Self::DEPTH {
                self.past.pop_front();
            }
            self.past.push_back(std::mem::replace(&mut self.now, value));
            self.future.clear();
        }
    }

    /// Forgets the value and goes back to the one before, if there is one.
    pub fn discard(&mut self) -> bool {
        self.past.pop_back().map(|earlier| self.now = earlier).is_some()
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub const fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.past.pop_back() {
            self.future.push(std::mem::replace(&mut self.now, earlier));
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.future.pop() {
            self.past.push_back(std::mem::replace(&mut self.now, later));
        }
    }
}
