//! Explain: the tree, the queue, the pseudocode and the strategies.

use yew::prelude::*;

use crate::app::state::{Action, Dialog, Moment, Search, Walkthrough};
use crate::app::story::verdict;
use crate::jobs::{MOST_COUNTED, Reply};
use crate::picture::Sign;
use crate::runner::explain::{Ending, Fate, Strategy};
use crate::words::{Label, Phrase};

use super::controls::{group, paragraph, row};
use super::{Ui, player, tree};

pub fn working(ui: &Ui) -> Html {
    match &*ui.walkthrough() {
        Walkthrough::Search(search) => group([
            tree::view(ui, search),
            queue(ui, search),
            pseudocode(ui, search),
            player::view(ui, Label::Run, Some(Label::NextMove)),
        ]),
        Walkthrough::Lines(steps) => {
            let current = match ui.player.step.checked_sub(1).map(|index| steps.get(index)) {
                None => Label::CodeEachPiece,
                Some(Some(step)) if step.line.is_none_or(|line| line.hits) => Label::CodeMark,
                Some(Some(_)) => Label::CodeFollow,
                Some(None) => Label::CodeCount,
            };
            let lines =
                [(0, Label::CodeEachPiece), (1, Label::CodeFollow), (1, Label::CodeMark), (0, Label::CodeCount)];
            let code = lines.map(|(indent, label)| code_line(ui, indent, label, label == current, String::new()));
            group([row("pseudocode", code), player::view(ui, Label::Run, Some(Label::NextPiece))])
        }
    }
}

fn code_line(ui: &Ui, indent: u8, label: Label, current: bool, tally: String) -> Html {
    html! {
        <p aria-current={current.then_some("step")} style={format!("--indent:{indent}")}>
            <code>{ui.t(label)}</code><b>{tally}</b></p>
    }
}

fn pseudocode(ui: &Ui, search: &Search) -> Html {
    let moment = search.moment(ui.player.step);
    let count = |fate| if let Moment::Expanding(node) = moment { search.trace.expansions[node].count(fate) } else { 0 };
    // The line that settles the step: the best thing that happened to any of its moves.
    let decisive =
        [Fate::Wins, Fate::New, Fate::Seen, Fate::TooLate, Fate::Lost].into_iter().find(|&fate| count(fate) > 0);
    let decisive = if matches!(moment, Moment::TracingBack(_)) { Some(Fate::Wins) } else { decisive };
    let tests = [
        (Fate::Wins, Label::CodeWon, true),
        (Fate::Lost, Label::CodeLost, true),
        (Fate::TooLate, Label::CodeTooLate, ui.strategy == Strategy::Deadlines),
        (Fate::Seen, Label::CodeSeen, ui.strategy != Strategy::Everything),
        (Fate::New, Label::CodeQueue, true),
    ];
    let mut lines = vec![
        code_line(ui, 0, Label::CodeTake, decisive.is_none(), String::new()),
        code_line(ui, 0, Label::CodeEachMove, false, String::new()),
    ];
    for (fate, label, _) in tests.into_iter().filter(|&(.., applies)| applies) {
        let tally = if count(fate) > 0 { format!("{} {}", count(fate), Sign::Fate(fate)) } else { String::new() };
        lines.push(code_line(ui, 1, label, decisive == Some(fate), tally));
    }
    row("pseudocode", lines)
}

fn queue(ui: &Ui, search: &Search) -> Html {
    const SHOWN: usize = 4;
    let waiting = search.queue(ui.player.step);
    let entry = |node: usize| {
        let position = &search.trace.nodes[node].position;
        let text = format!("{} · {}", ui.name(position.hunter()), ui.say(&Phrase::Pawns(position.pawns().len())));
        let inspected = ui.inspected == Some(node);
        ui.text_button(text.into(), Action::Inspect((!inspected).then_some(node))).pressed(inspected).view()
    };
    let heading = paragraph("", ui.say(&Phrase::Queue(waiting.len())));
    row("queue", [heading].into_iter().chain(waiting.take(SHOWN).map(entry)))
}

pub fn footer(ui: &Ui) -> Html {
    let walkthrough = ui.walkthrough();
    let answer = ui.answer();
    html! {
        <div class="footer">
            if let Walkthrough::Search(search) = &*walkthrough {
                if search.trace.ending == Ending::Cut {
                    {paragraph("fine", ui.say(&Phrase::FirstPart(search.trace.nodes.len())))}
                }
                {strategies(ui)}
            }
            if !ui.is_concealed() {
                <div class="row verdict">
                    <p data-answer={answer.plain()}>{format!("{}: {}", ui.t(Label::Answer), ui.say(&verdict(&answer)))}</p>
                    if !ui.embed && ui.presentation.is_none() {
                        {ui.button(Label::Examples, Action::Dialog(Some(Dialog::Examples))).hook("examples").class("quiet")}
                    }
                </div>
            }
        </div>
    }
}

fn strategies(ui: &Ui) -> Html {
    let counts =
        if let Some(Reply::Counts(counts)) = ui.finding() { Some(counts).filter(|_| !ui.is_concealed()) } else { None };
    let longest = counts.map_or(1, |counts| counts[0].unwrap_or(MOST_COUNTED).max(1));
    let labels = [Label::TryEverything, Label::SkipRepeats, Label::CheckDeadlines];
    let strategy = |(strategy, label): (Strategy, Label)| {
        let count = counts.map(|counts| counts[strategy as usize]);
        let text = count.map_or(if ui.is_concealed() { "?" } else { "…" }.into(), |count| {
            ui.say(&count.map_or(Phrase::MoreThan(MOST_COUNTED), Phrase::Number))
        });
        let percent = count.map_or(0, |count| 100 * count.unwrap_or(MOST_COUNTED) / longest);
        let bar = html! { <><b>{ui.t(label)}</b><i><i style={format!("width:{percent}%")} /></i></> };
        ui.text_button(text.into(), Action::SetStrategy(strategy)).picture(bar).pressed(ui.strategy == strategy).view()
    };
    let heading = paragraph("", ui.t(Label::PositionsNeeded));
    row("card strategies", [heading].into_iter().chain(Strategy::ALL.into_iter().zip(labels).map(strategy)))
}
