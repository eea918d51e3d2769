use super::mark::Ink;
use super::sprite::Look;

/// Colours are written into the drawing, so that an exported file needs no style sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Colour,
    /// Black and white, and sparing with toner.
    Paper,
}

/// A piece's body, its outline, and the details that lie on the body.
pub(super) struct Livery {
    pub body: &'static str,
    pub outline: &'static str,
    pub detail: &'static str,
}

impl Theme {
    pub(super) const fn ink(self, ink: Ink) -> &'static str {
        match (self, ink) {
            (Self::Paper, _) => "#000",
            (_, Ink::Blue) => "#2456c7",
            (_, Ink::Red) => "#b5360f",
            (_, Ink::Grey) => "#535d68",
            (_, Ink::Pen) => "#7b1fa2",
        }
    }

    /// Darker than the red ink, to be read on either colour of square.
    pub(super) const fn goal_label(self) -> &'static str {
        match self {
            Self::Colour => "#742004",
            Self::Paper => "#000",
        }
    }

    /// The disc under a piece that is ringed in this ink.
    pub(super) const fn disc(self, ink: Ink) -> &'static str {
        match (self, ink) {
            (Self::Paper, _) => "#fff",
            (_, Ink::Red) => "#f6b9a0",
            (_, Ink::Blue | Ink::Grey | Ink::Pen) => "#b4c9f7",
        }
    }

    /// The light squares, then the dark ones.
    pub(super) const fn squares(self) -> (&'static str, &'static str) {
        match self {
            Self::Colour => ("#efe6d2", "#b9c7b0"),
            Self::Paper => ("#fff", "#ddd"),
        }
    }

    pub(super) const fn livery(self, look: Look) -> Livery {
        let (body, outline, detail) = match (self, look) {
            (Self::Paper, Look::Hunter) => ("#222", "#000", "#fff"),
            (_, Look::Ghost) => ("#e6e8dc", "#7a847f", "#7a847f"),
            (Self::Paper, _) => ("#fff", "#000", "#000"),
            (_, Look::Hunter) => ("#2456c7", "#12265c", "#fff"),
            (_, Look::Crowned) => ("#f5c542", "#1d2731", "#1d2731"),
            // Chess 2 has no sides, so a ring and not a colour tells its pieces apart.
            (_, Look::Plain | Look::Caught | Look::Threatened | Look::Chosen) => ("#fffdf8", "#1d2731", "#1d2731"),
        };
        Livery { body, outline, detail }
    }
}
