//! The pieces, each in a box of 100 by 100.

use crate::board::Piece;

use super::mark::Ink;
use super::sprite::{Look, Sprite};
use super::theme::{Livery, Theme};

/// The shapes inside a drawing's root element. They take their colours from the group around them.
fn shapes(piece: Piece) -> &'static str {
    let file = match piece {
        Piece::King => include_str!("../../static/pieces/king.svg"),
        Piece::Queen => include_str!("../../static/pieces/queen.svg"),
        Piece::Rook => include_str!("../../static/pieces/rook.svg"),
        Piece::Bishop => include_str!("../../static/pieces/bishop.svg"),
        Piece::Knight => include_str!("../../static/pieces/knight.svg"),
        Piece::Nightrider => include_str!("../../static/pieces/nightrider.svg"),
        Piece::Archbishop => include_str!("../../static/pieces/archbishop.svg"),
        Piece::Kraken => include_str!("../../static/pieces/kraken.svg"),
        Piece::Pawn => include_str!("../../static/pieces/pawn.svg"),
    };
    file.split_once('>').map_or("", |(_, rest)| rest.trim_end().trim_end_matches("</svg>"))
}

/// A piece alone, in a group with any further attributes.
pub(super) fn figure(piece: Piece, look: Look, theme: Theme, attributes: &str) -> String {
    let Livery { body, outline, detail } = theme.livery(look);
    format!(
        r#"<g fill="{body}" stroke="{outline}" color="{detail}" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round" {attributes}>{}</g>"#,
        shapes(piece)
    )
}

impl Sprite {
    pub(super) fn markup(&self, theme: Theme) -> String {
        const INSET: &str = r#"transform="matrix(.86 0 0 .86 7 7)""#;
        const IN_DISC: &str = r#"transform="matrix(.72 0 0 .72 14 13)""#;
        let on_disc = |ink, dashes| {
            let (disc, ink, figure) = (theme.disc(ink), theme.ink(ink), figure(self.piece, self.look, theme, IN_DISC));
            format!(
                r#"<circle cx="50" cy="50" r="44" fill="{disc}" stroke="{ink}" stroke-width="7" stroke-dasharray="{dashes}"/>{figure}"#
            )
        };
        match self.look {
            Look::Threatened => on_disc(Ink::Red, "none"),
            Look::Chosen => on_disc(Ink::Blue, "15 8"),
            Look::Crowned => figure(Piece::King, self.look, theme, INSET),
            Look::Plain | Look::Hunter | Look::Caught | Look::Ghost => figure(self.piece, self.look, theme, INSET),
        }
    }
}
