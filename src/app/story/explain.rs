//! The sentence for each step of Explain.

use crate::app::state::{LineStep, Moment, Search, State};
use crate::board::Line;
use crate::runner::explain::{Ending, Fate};
use crate::words::{Label, LineEnd, Phrase};

use super::{Story, story, verdict};

impl State {
    pub(super) fn search_story(&self, search: &Search) -> Story {
        let position_at = |node: usize| {
            let position = &search.trace.nodes[node].position;
            Phrase::SearchFrom { square: self.name(position.hunter()), pawns: position.pawns().len() }
        };
        let names = |nodes: &[usize]| search.path(nodes).into_iter().map(|square| self.name(square)).collect();
        if let Some(node) = self.inspected {
            return story(position_at(node), vec![Phrase::ReachedBy(names(&search.trace.lineage(node)))]);
        }
        match search.moment(self.player.step) {
            Moment::Start => story(Label::SearchTitle, vec![Label::SearchStart.into()]),
            Moment::Expanding(node) => {
                let expansion = &search.trace.expansions[node];
                let details = match expansion.moves.last() {
                    Some(&(to, Fate::Wins)) => vec![Phrase::SearchWins(self.name(to))],
                    _ => [Fate::New, Fate::Seen, Fate::Lost, Fate::TooLate]
                        .into_iter()
                        .filter(|&fate| expansion.count(fate) > 0)
                        .map(|fate| Phrase::Fates(fate, expansion.count(fate)))
                        .collect(),
                };
                story(position_at(node), details)
            }
            Moment::TracingBack(node) => {
                let path = Phrase::PathBack(names(search.winning_from(node)));
                story(if node == 0 { verdict(&self.answer()) } else { Label::TracingBack.into() }, vec![path])
            }
            Moment::End(Ending::Exhausted) => story(Label::Impossible, vec![Label::QueueEmpty.into()]),
            Moment::End(Ending::Won) => story(Label::NoPawns, Vec::new()),
            Moment::End(Ending::Cut) if self.is_concealed() => {
                story(Label::SearchTitle, vec![Label::SearchGoesOn.into()])
            }
            Moment::End(Ending::Cut) => story(verdict(&self.answer()), vec![Label::SearchGoesOn.into()]),
        }
    }

    pub(super) fn lines_story(&self, steps: &[LineStep]) -> Story {
        let Some(index) = self.player.step.checked_sub(1) else {
            return story(Label::LinesTitle, vec![Label::LinesStart.into()]);
        };
        let Some(step) = steps.get(index) else { return story(verdict(&self.answer()), vec![Label::LinesDone.into()]) };
        let end = match step.line {
            None => LineEnd::Everywhere,
            Some(Line { end, hits: true, .. }) if step.added.is_empty() => LineEnd::Counted(self.placed_at(end)),
            Some(Line { end, hits: true, .. }) => LineEnd::Threatens(self.placed_at(end)),
            Some(Line { end, slides: true, .. }) => LineEnd::Edge(self.name(end)),
            Some(Line { end, .. }) => LineEnd::Empty(self.name(end)),
        };
        story(Phrase::SoFar(step.found.len()), vec![Phrase::Line { piece: self.placed(step.piece, step.from), end }])
    }
}
