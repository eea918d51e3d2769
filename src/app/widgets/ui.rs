use yew::Callback;

use crate::words::Words;

/// What a view draws with: the reader's words, and the way to send messages of type `M`.
///
/// A view's messages always go to the same place, so two of these are equal if their words are. That lets a component
/// skip a redraw when its data has not changed.
pub struct Ui<M> {
    pub words: Words,
    send: Callback<M>,
}

impl<M: 'static> Ui<M> {
    pub const fn new(words: Words, send: Callback<M>) -> Self {
        Self { words, send }
    }

    /// For a part whose messages are wrapped in these.
    pub fn map<N: 'static>(&self, wrap: fn(N) -> M) -> Ui<N> {
        Ui::new(self.words, self.send.reform(wrap))
    }

    pub fn with_words(&self, words: Words) -> Self {
        Self::new(words, self.send.clone())
    }

    /// A listener that sends whatever message the event makes.
    pub fn on<E: 'static>(&self, message: impl Fn(E) -> Option<M> + 'static) -> Callback<E> {
        let send = self.send.clone();
        Callback::from(move |event| {
            if let Some(message) = message(event) {
                send.emit(message);
            }
        })
    }
}

impl<M: Clone + 'static> Ui<M> {
    /// A listener that always sends the same message.
    pub fn sends<E: 'static>(&self, message: M) -> Callback<E> {
        self.send.reform(move |_| message.clone())
    }
}

impl<M> std::ops::Deref for Ui<M> {
    type Target = Words;

    fn deref(&self) -> &Words {
        &self.words
    }
}

impl<M> Clone for Ui<M> {
    fn clone(&self) -> Self {
        Self { words: self.words, send: self.send.clone() }
    }
}

impl<M> PartialEq for Ui<M> {
    fn eq(&self, other: &Self) -> bool {
        self.words == other.words
    }
}
