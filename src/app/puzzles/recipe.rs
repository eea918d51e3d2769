use yew::Html;

use crate::app::widgets::{Choice, Ui};
use crate::board::{Piece, Size};
use crate::words::Phrase;
use crate::{Kind, Level, Recipe};

use super::say;

/// Selects for a recipe's size, level and hunter. Each sends the changed recipe.
pub fn recipe_fields(ui: &Ui<Recipe>, recipe: Recipe) -> Vec<Html> {
    let choice = |text: Phrase, changed: Recipe| -> Choice<Recipe> { (text, changed == recipe, changed) };
    let sizes = Size::ALL.map(|size| choice(size.to_string().into(), Recipe { size, ..recipe }));
    let levels = Level::ALL.map(|level| choice(level_name(level), Recipe { level, ..recipe }));
    let hunters = Piece::FIGURES.map(|hunter| choice(Phrase::from(hunter).capitalised(), Recipe { hunter, ..recipe }));
    let mut fields = vec![ui.select(say::size(), sizes), ui.select(say::level(), levels)];
    match recipe.kind {
        Kind::Runner => fields.push(ui.select(say::hunter_field(), hunters)),
        Kind::Chess2 => {}
    }
    fields
}

pub fn level_name(level: Level) -> Phrase {
    match level {
        Level::Easy => say::easy(),
        Level::Medium => say::medium(),
        Level::Hard => say::hard(),
    }
}
