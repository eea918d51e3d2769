use std::collections::VecDeque;

/// A value with undo and redo.
pub struct History<T> {
    /// The oldest first, with what can be redone at the end.
    values: VecDeque<T>,
    now: usize,
}

impl<T: PartialEq> History<T> {
    /// Enough for any sitting, and a bound on memory.
    const DEPTH: usize = 1000;

    pub fn new(now: T) -> Self {
        Self { values: VecDeque::from([now]), now: 0 }
    }

    pub fn now(&self) -> &T {
        &self.values[self.now]
    }

    /// Every value, for a change that is not a step of its own.
    pub fn all_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.values.iter_mut()
    }

    /// Records a new value, unless it is the same.
    pub fn push(&mut self, value: T) {
        if value != *self.now() {
            self.values.truncate(self.now + 1);
            self.values.push_back(value);
            if self.values.len() > Self::DEPTH + 1 {
                self.values.pop_front();
            }
            self.now = self.values.len() - 1;
        }
    }

    /// Puts a value in place of the present one, which is forgotten.
    pub fn replace(&mut self, value: T) {
        if self.can_undo() {
            self.undo();
            self.values.truncate(self.now + 1);
            self.push(value);
        } else {
            *self = Self::new(value);
        }
    }

    pub const fn can_undo(&self) -> bool {
        self.now > 0
    }

    pub fn can_redo(&self) -> bool {
        self.now + 1 < self.values.len()
    }

    pub const fn undo(&mut self) {
        self.now = self.now.saturating_sub(1);
    }

    pub fn redo(&mut self) {
        self.now += usize::from(self.can_redo());
    }

    /// The values as words: those that can be redone come after a `|`. It keeps so many steps each way.
    pub fn to_text(&self, steps: usize, word: impl Fn(&T) -> String) -> String {
        let past = self.values.range(self.now.saturating_sub(steps)..=self.now).map(&word);
        let future = self.values.range(self.now + 1..).take(steps).map(&word);
        past.chain(self.can_redo().then(|| "|".into())).chain(future).collect::<Vec<_>>().join(" ")
    }

    pub fn from_text(text: &str, mut value: impl FnMut(&str) -> Option<T>) -> Option<Self> {
        let (past, future) = text.split_once(" | ").unwrap_or((text, ""));
        let mut values: VecDeque<T> = past.split_whitespace().filter_map(&mut value).collect();
        let now = values.len().checked_sub(1)?;
        values.extend(future.split_whitespace().filter_map(value));
        Some(Self { values, now })
    }
}
