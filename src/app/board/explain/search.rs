//! Runner Pawns, as a breadth-first search.

use yew::prelude::*;

use crate::Analysis;
use crate::app::board::parts::{Parts, Story};
use crate::app::board::player::Player;
use crate::app::commons::{Cx, Task};
use crate::app::puzzles::{self, runner};
use crate::app::widgets::{Ui, group, row};
use crate::jobs::CountPositions;
use crate::picture::{Scene, Sign, Stroke};
use crate::runner::Position;
use crate::runner::explain::{Ending, Fate, Strategy};
use crate::words::{Phrase, Words};

use super::record::{Moment, Record};
use super::{code, say, tree};

type Counts = [Option<u64>; Strategy::ALL.len()];

pub struct Search {
    strategy: Strategy,
    record: Record,
    /// The node of the tree that was clicked.
    inspected: Option<usize>,
    counts: Option<Counts>,
    _counting: Option<Task>,
}

#[derive(Clone)]
pub enum Msg {
    SetStrategy(Strategy),
    Inspect(Option<usize>),
    Counted(Option<Counts>),
}

impl Search {
    pub fn new(start: Position, strategy: Strategy, cx: &mut Cx<Msg>) -> Self {
        let _counting = Some(cx.work(CountPositions(start), say::counting(), Msg::Counted));
        Self { strategy, record: Record::new(&start, strategy), inspected: None, counts: None, _counting }
    }

    pub const fn strategy(&self) -> Strategy {
        self.strategy
    }

    pub fn last_step(&self) -> usize {
        self.record.last_step()
    }

    pub const fn conclusion(&self) -> usize {
        self.record.trace.expansions.len()
    }

    /// For each step, the moves made before it.
    pub fn chapters(&self) -> Vec<usize> {
        self.record.trace.nodes[..self.conclusion()].iter().map(|node| node.depth).collect()
    }

    pub const fn follow_player(&mut self) {
        self.inspected = None;
    }

    pub fn update(&mut self, message: Msg, player: &mut Player) {
        match message {
            Msg::SetStrategy(strategy) => {
                self.record = Record::new(self.record.start(), strategy);
                self.strategy = strategy;
                self.follow_player();
                player.stop_at(0);
            }
            Msg::Inspect(node) => {
                self.inspected = node.filter(|&node| node < self.record.trace.nodes.len());
                player.stop_at(player.step());
            }
            Msg::Counted(counts) => {
                self.counts = counts;
                self._counting = None;
            }
        }
    }

    pub fn view(&self, ui: &Ui<Msg>, step: usize, answer: Option<&Analysis>) -> Parts {
        let (scene, story) = self.inspected.map_or_else(|| self.moment(step, answer), |node| self.node(node));
        let tree = tree::view(&ui.map(Msg::Inspect), &self.record, step, self.inspected, answer.is_some());
        let trace = &self.record.trace;
        let footer = html! {
            <>
                if trace.ending == Ending::Cut { {ui.paragraph("fine", say::first_part(trace.nodes.len()))} }
                {self.strategies(ui, answer.is_some())}
            </>
        };
        Parts {
            controls: group([tree, self.queue(ui, step), self.pseudocode(ui.words, step)]),
            footer,
            ..Parts::new(scene, story)
        }
    }

    fn headline(&self, node: usize) -> Phrase {
        let position = &self.record.trace.nodes[node].position;
        say::search_from(position.hunter(), position.pawns().len())
    }

    fn node(&self, node: usize) -> (Scene, Story) {
        let rounds = self.record.rounds_to(node);
        let path = Phrase::joined(", ", rounds.iter().map(|round| round.to));
        let detail = if rounds.is_empty() { say::starting_position() } else { say::reached_by(path) };
        (runner::solution(self.record.start(), &rounds, rounds.len()), Story::new(self.headline(node), vec![detail]))
    }

    fn moment(&self, step: usize, answer: Option<&Analysis>) -> (Scene, Story) {
        let (record, start) = (&self.record, self.record.start());
        let (headline, detail) = match record.moment(step) {
            Moment::Start => {
                return (runner::after(start, &[]), Story::new(say::search_title(), vec![say::search_start()]));
            }
            Moment::Expanding(node) => return self.expansion(node),
            Moment::TracingBack(node) => {
                let (mut scene, at) = (runner::after(start, &record.rounds_to(node)), &record.trace.nodes[node]);
                let path = record.path(record.winning_from(node));
                runner::mark_path(&mut scene, &at.position.replay(&path), at.depth + 1);
                let headline = if node == 0 { say::wins_in(path.len()) } else { say::tracing_back() };
                return (scene, Story::new(headline, vec![say::path_back(Phrase::joined(", ", path))]));
            }
            Moment::End(Ending::Exhausted) => (say::impossible(), Some(say::queue_empty())),
            Moment::End(Ending::Won) => (say::no_pawns(), None),
            Moment::End(Ending::Cut) => {
                (answer.map_or_else(say::search_title, puzzles::verdict), Some(say::search_goes_on()))
            }
        };
        let scene = answer.map_or_else(|| runner::after(start, &[]), |answer| puzzles::solved(answer, 0, 0));
        (scene, Story::new(headline, detail.into_iter().collect()))
    }

    fn expansion(&self, node: usize) -> (Scene, Story) {
        let trace = &self.record.trace;
        let (from, expansion) = (trace.nodes[node].position.hunter(), &trace.expansions[node]);
        let mut scene = runner::after(self.record.start(), &self.record.rounds_to(node));
        for &(to, fate) in &expansion.moves {
            // Arrows along one line would pile up, so a piece with many moves gets only the signs.
            if expansion.moves.len() <= 8 || fate == Fate::Wins {
                scene.arrow(from, to, Sign::Fate(fate).look().0, Stroke::Bold);
            }
            scene.badge(to, Sign::Fate(fate));
        }
        let tallies: [(Fate, fn(usize) -> Phrase); 4] = [
            (Fate::New, say::new_moves),
            (Fate::Seen, say::seen_moves),
            (Fate::Lost, say::lost_moves),
            (Fate::TooLate, say::late_moves),
        ];
        let details = match expansion.moves.last() {
            Some(&(to, Fate::Wins)) => vec![say::search_wins(to)],
            _ => tallies
                .iter()
                .filter(|(fate, _)| expansion.count(*fate) > 0)
                .map(|(fate, say)| say(expansion.count(*fate)))
                .collect(),
        };
        (scene, Story::new(self.headline(node), details))
    }

    fn pseudocode(&self, words: Words, step: usize) -> Html {
        let moment = self.record.moment(step);
        let count = |fate| {
            if let Moment::Expanding(node) = moment { self.record.trace.expansions[node].count(fate) } else { 0 }
        };
        // The line that settles the step: the best thing that happened to any of its moves.
        let decisive =
            [Fate::Wins, Fate::New, Fate::Seen, Fate::TooLate, Fate::Lost].into_iter().find(|&fate| count(fate) > 0);
        let decisive = if matches!(moment, Moment::TracingBack(_)) { Some(Fate::Wins) } else { decisive };
        let tests = [
            (Fate::Wins, say::code_won(), true),
            (Fate::Lost, say::code_lost(), true),
            (Fate::TooLate, say::code_too_late(), self.strategy == Strategy::Deadlines),
            (Fate::Seen, say::code_seen(), self.strategy != Strategy::Everything),
            (Fate::New, say::code_queue(), true),
        ];
        let mut lines = vec![
            code::line(words, 0, say::code_take(), decisive.is_none(), String::new()),
            code::line(words, 0, say::code_each_move(), false, String::new()),
        ];
        for (fate, text, _) in tests.into_iter().filter(|&(.., applies)| applies) {
            let tally = if count(fate) > 0 { format!("{} {}", count(fate), Sign::Fate(fate)) } else { String::new() };
            lines.push(code::line(words, 1, text, decisive == Some(fate), tally));
        }
        row("pseudocode", lines)
    }

    fn queue(&self, ui: &Ui<Msg>, step: usize) -> Html {
        const SHOWN: usize = 4;
        let waiting = self.record.queue(step);
        let entry = |node: usize| {
            let (position, is_inspected) = (&self.record.trace.nodes[node].position, self.inspected == Some(node));
            let text = Phrase::joined(" · ", [position.hunter().into(), say::pawn_count(position.pawns().len())]);
            ui.button(text, Msg::Inspect((!is_inspected).then_some(node))).pressed(is_inspected).view()
        };
        row("queue", [ui.paragraph("", say::queue(waiting.len()))].into_iter().chain(waiting.take(SHOWN).map(entry)))
    }

    fn strategies(&self, ui: &Ui<Msg>, is_revealed: bool) -> Html {
        const MOST: u64 = CountPositions::MOST;
        let counts = self.counts.filter(|_| is_revealed);
        let longest = counts.map_or(1, |counts| counts[0].unwrap_or(MOST).max(1));
        let names = [say::try_everything(), say::skip_repeats(), say::check_deadlines()];
        let strategy = |(strategy, name): (Strategy, Phrase)| {
            let count = counts.map(|counts| counts[strategy as usize]);
            let text = count.map_or(if is_revealed { "…" } else { "?" }.into(), |count| {
                count.map_or(say::more_than(MOST), Phrase::Number)
            });
            let percent = count.map_or(0, |count| 100 * count.unwrap_or(MOST) / longest);
            let bar = html! { <><b>{ui.text(name)}</b><i><i style={format!("width:{percent}%")} /></i></> };
            ui.button(text, Msg::SetStrategy(strategy)).picture(bar).pressed(self.strategy == strategy).view()
        };
        let heading = ui.paragraph("", say::positions_needed());
        row("card strategies", [heading].into_iter().chain(Strategy::ALL.into_iter().zip(names).map(strategy)))
    }
}
