use crate::words::{Phrase, messages};

messages! {
    attacked_by(piece: Phrase, attacker: Phrase) = "The {0} is attacked by the {1}.",
    shielded(piece: Phrase, blocker: Phrase, attacker: Phrase) = "The {0} is safe: the {1} blocks the {2}.",
    unattacked(piece: Phrase) = "Nothing attacks the {0}.",
}
