use std::rc::Rc;

use yew::prelude::*;

use crate::app::classroom::switch;
use crate::app::commons::Commons;
use crate::app::puzzles;
use crate::app::widgets::{Icon, Ui, drawn, group, row};
use crate::picture::Theme;
use crate::prose::abridged;
use crate::words::{Phrase, Words};

use super::replay::Replay;
use super::table::{Boards, Table};
use super::{Deletion, Msg, Results, grid, inbox, kept, say};

impl Results {
    pub fn view(&self, ui: &Ui<Msg>, commons: &Commons) -> Html {
        if let Some(replay) = self.replay.as_ref().filter(|replay| replay.is_presenting()) {
            return replay.presented(&ui.map(Msg::Replay));
        }
        let (tables, table, intake_ui) =
            (self.tables(&commons.memory), self.table(&commons.memory), ui.map(Msg::Intake));
        // Another tab may have deleted it.
        let is_in_table =
            |replay: &&Replay| table.iter().flat_map(|table| &table.rows).any(|row| row.entry == *replay.entry());
        let replay = self.replay.as_ref().filter(is_in_table);
        let title =
            table.as_ref().filter(|table| !table.heading.title.is_empty()).map(|table| table.heading.title.as_str());
        let download = ui.button(say::download_csv(), Msg::Download(ui.words)).hook("export-csv").class("primary");
        html! {
            <main class="results" ondrop={inbox::on_drop(&intake_ui)} ondragover={|event: DragEvent| event.prevent_default()}>
                <div class="classroom-heading">
                    <h1 id="headline" tabindex="-1" dir="auto">{ui.text(title.map_or_else(say::results, Phrase::from))}</h1>
                    {switch(&ui.map(Msg::Visit), true)}
                </div>
                <div class="collected">
                    {self.intake.view(&intake_ui, if table.is_some() { download.view() } else { Html::default() })}
                    {self.intake.receipt.problems_view(&intake_ui, commons.notices.problem().is_none())}
                    <div role="status">{self.remarks(ui, &tables, table.as_deref(), commons)}</div>
                    if let Some(table) = &table {
                        if tables.len() > 1 { {chooser(ui, &tables, table)} }
                        {grid::view(ui, table, self.order, replay.map(Replay::cell))}
                    } else {
                        {how_it_works(ui.words)}
                    }
                    {self.housekeeping(ui, tables.len())}
                </div>
                if let Some(replay) = replay {
                    {replay_card(ui, replay)}
                } else if let Some(table) = &table {
                    {hardest_card(ui.words, table)}
                }
            </main>
        }
    }

    /// What the table itself cannot show.
    fn remarks(&self, ui: &Ui<Msg>, tables: &[Rc<Table>], shown: Option<&Table>, commons: &Commons) -> Html {
        let (unsaved, unreadable) = (kept::unsaved(&commons.memory).count(), self.gradebook.borrow().unreadable());
        html! {
            <>
                if let Some(tally) = self.intake.receipt.tally() { <p data-output="added">{ui.text(tally)}</p> }
                if unsaved > 0 { {ui.paragraph("note bad", say::hand_ins_unsaved(unsaved))} }
                if unreadable > 0 { {ui.paragraph("note bad", say::hand_ins_unreadable(unreadable))} }
                if let Some(shown) = shown {
                    if shown.heading.is_stray() {
                        {ui.paragraph("note bad", say::table_is_stray())}
                    } else if shown.is_in_doubt() {
                        {ui.paragraph("fine", say::table_in_doubt())}
                    }
                    {group(tables.iter().filter_map(|table| self.pointer(ui, table, shown)))}
                }
            </>
        }
    }

    /// Names those whom the teacher would look for in the table on show, and who are in another.
    fn pointer(&self, ui: &Ui<Msg>, other: &Table, shown: &Table) -> Option<Html> {
        let is_namesake = other.heading.title == shown.heading.title;
        let is_its_stray = is_namesake && other.heading.is_stray();
        let rows = other.rows.iter().filter(|row| is_its_stray || self.intake.has_brought(&row.entry));
        let names: Vec<_> = rows.map(|row| say::isolated(row.entry.name())).collect();
        if names.is_empty() || other.heading == shown.heading {
            return None;
        }
        let names = Phrase::joined(", ", abridged(names));
        let remark =
            if is_namesake { say::for_other_boards(names) } else { say::for_other_set(names, other.heading.name()) };
        let show = ui.button(say::show_that_table(), Msg::Show(other.heading.clone())).hook("show-table");
        Some(row("elsewhere", [ui.paragraph("", remark), show.view()]))
    }

    fn housekeeping(&self, ui: &Ui<Msg>, tables: usize) -> Html {
        let delete = |label, deletion, hook| ui.button(label, Msg::Delete(deletion)).hook(hook).class("quiet");
        let has_more = tables > 1 || self.gradebook.borrow().unreadable() > 0;
        html! {
            <div class="housekeeping">
                if tables > 0 {
                    {ui.paragraph("fine", say::kept_in_browser())}
                    {delete(say::delete_table(), Deletion::Table, "delete-table")}
                }
                if has_more { {delete(say::delete_all_results(), Deletion::Everything, "delete-all")} }
                if let Some(records) = self.deleted.last() {
                    {ui.button(say::bring_back(records.len()), Msg::Undo).icon(Icon::Undo).hook("undo")}
                }
            </div>
        }
    }
}

fn chooser(ui: &Ui<Msg>, tables: &[Rc<Table>], shown: &Table) -> Html {
    // The number keeps apart two that would read the same.
    let choice = |(number, table): (usize, &Rc<Table>)| {
        let name = say::table_choice(number, table.heading.name(), table.pupils());
        let name = Phrase::joined(" · ", [name].into_iter().chain(table.heading.is_stray().then(say::other_boards)));
        (name, table.heading == shown.heading, Msg::Show(table.heading.clone()))
    };
    ui.select(say::table_on_show(), (1..).zip(tables).map(choice))
}

fn how_it_works(words: Words) -> Html {
    let steps = [say::results_step_send(), say::results_step_hand_in(), say::results_step_paste()];
    html! {
        <section class="card how">
            <h2>{words.text(say::no_hand_ins_yet())}</h2>
            <ol>{group(steps.map(|step| html! { <li>{words.text(step)}</li> }))}</ol>
            {words.paragraph("fine", say::results_privacy())}
        </section>
    }
}

fn replay_card(ui: &Ui<Msg>, replay: &Replay) -> Html {
    html! {
        <section class="card replay" aria-labelledby="replay-title">
            <div class="title-bar">
                <h2 id="replay-title">{ui.text(replay.title())}</h2>
                {ui.button(say::close(), Msg::CloseReplay).only_icon(Icon::Close).hook("close-replay").class("quiet")}
            </div>
            {replay.view(&ui.map(Msg::Replay))}
            <div class="about">
                {ui.paragraph("fine", replay.help_used())}
                {ui.button(say::delete_hand_in(), Msg::Delete(Deletion::HandIn)).hook("delete-hand-in").class("quiet")}
            </div>
        </section>
    }
}

fn hardest_card(words: Words, table: &Table) -> Html {
    let hardest = table.hardest();
    let numbers = Phrase::joined(", ", abridged(hardest.iter().map(|place| Phrase::from(place + 1)).collect()));
    let headline = if hardest.is_empty() { say::none_was_hardest() } else { say::were_hardest(hardest.len(), numbers) };
    // Where there are versions, no one board stands for the place.
    let common = table.rows.iter().find(|row| row.boards == Boards::Common);
    let board = common.zip(hardest.first()).map(|(row, &place)| puzzles::unsolved(&row.entry.hand_in.work()[place].0));
    html! {
        <section class="card overview">
            <h2 data-output="hardest">{words.text(headline)}</h2>
            if let Some(&place) = hardest.first() {
                {words.paragraph("", say::solved_by(table.solvers_of(place), table.pupils()))}
            }
            if let Some(scene) = board.filter(|_| hardest.len() == 1) { <div class="diagram">{drawn(scene.diagram(Theme::Colour))}</div> }
            {words.paragraph("fine", say::choose_a_cell())}
        </section>
    }
}
