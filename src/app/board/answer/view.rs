use yew::prelude::*;

use crate::Analysis;
use crate::app::board::parts::{Parts, Story};
use crate::app::player;
use crate::app::puzzles::{self, chess2, runner};
use crate::app::widgets::{Icon, Ui, drawn, group, row};
use crate::board::{Bitboard, Piece, Square};
use crate::picture::{Ink, Look, Stroke, icon};
use crate::runner::Round;
use crate::words::Phrase;

use super::{Msg, Viewer, say};

impl Viewer {
    pub fn view(&self, ui: &Ui<Msg>, answer: &Analysis) -> Parts {
        let scene = || puzzles::solved(answer, self.solution, self.player.step());
        let story = |detail| Story::new(puzzles::verdict(answer), vec![detail]);
        let mut parts = match answer {
            Analysis::Wins(_, solutions) if solutions.moves() == 0 => Parts::new(scene(), story(say::add_a_pawn())),
            Analysis::Wins(_, solutions) => {
                let which = match solutions.count() {
                    1 => say::only_solution(),
                    count => say::solution(self.solution + 1, count),
                };
                self.path(ui, Parts::new(scene(), story(which)), &answer.rounds(self.solution), solutions.count())
            }
            Analysis::Impossible(_, conflict) => Parts::new(scene(), story(runner::reason(conflict))),
            Analysis::Threats(position, threatened) => {
                self.threats(ui, position, *threatened, story(say::of_pieces(position.occupied().len())))
            }
        };
        parts.answer = Some(puzzles::plain(answer));
        if self.is_running() {
            parts.story.spoken = Some(Vec::new());
        }
        parts
    }

    fn path(&self, ui: &Ui<Msg>, mut parts: Parts, rounds: &[Round], solutions: u64) -> Parts {
        let step = self.player.step();
        let chip = |(number, round): (usize, &Round)| {
            html! { <Chip key={number} ui={ui.clone()} {number} notation={runner::notation(round)} is_current={number == step} /> }
        };
        let player = self.player.view(ui.map(Msg::Player), rounds.len(), say::animate(), None);
        parts.controls = group([row("moves", (1..).zip(rounds).map(chip)), player]);
        parts.beside_details = if solutions > 1 { pager(ui) } else { Html::default() };
        parts.story.spoken = runner::latest_round(&rounds[..step]).map(|round| vec![round]);
        parts.beat = (step > 0).then(|| self.player.beat());
        parts
    }

    fn threats(&self, ui: &Ui<Msg>, position: &crate::chess2::Position, threatened: Bitboard, story: Story) -> Parts {
        const FEW: usize = 7;
        let pointed = self.pointed.filter(|&square| position.piece_at(square).is_some());
        let spotlight = pointed.or(chess2::threat_at(threatened, self.player.step()));
        let mut parts = Parts { points: true, ..Parts::new(chess2::threats(position, spotlight), story) };
        let mut caption = say::point_at_a_piece();
        if let Some(square) = spotlight {
            let made = position.attacks_by(square);
            if made.len() <= chess2::MOST_ARROWS {
                chess2::mark_attacks(&mut parts.scene, &made, Ink::Blue, Stroke::Dashed);
            }
            let [victims, attackers] =
                [position.reach(square), position.attackers(square)].map(|it| chess2::pieces_at(position, it));
            caption = say::relations(chess2::piece_at(position, square), victims, attackers);
            let headline = pointed.map(|_| parts.story.headline.clone().sentence());
            parts.story.spoken = Some(headline.into_iter().chain([caption.clone()]).collect());
        }
        let is_long = threatened.len() > FEW + 1;
        let threat = |square| {
            let (piece, by) = (
                position.piece_at(square).unwrap_or(Piece::King),
                chess2::pieces_at(position, position.attackers(square)),
            );
            html! { <Threat key={square.index()} ui={ui.clone()} {square} {piece} {by} is_current={spotlight == Some(square)} /> }
        };
        let toggle = if self.lists_all_threats { say::show_fewer() } else { say::show_all() };
        parts.controls = html! {
            if !position.occupied().is_empty() {
                <div class="threats">
                    {group(threatened.take(if is_long && !self.lists_all_threats { FEW } else { usize::MAX }).map(threat))}
                    if is_long { {ui.button(toggle, Msg::ListAllThreats).class("all")} }
                </div>
                {ui.paragraph("relations", caption)}
            }
        };
        parts
    }
}

#[derive(PartialEq, Properties)]
struct ChipProps {
    ui: Ui<Msg>,
    number: usize,
    notation: Phrase,
    is_current: bool,
}

#[component]
fn Chip(ChipProps { ui, number, notation, is_current }: &ChipProps) -> Html {
    let chip = ui.button(notation.clone(), Msg::Player(player::Msg::To(*number)));
    chip.picture(html! { <i>{ui.text(*number)}</i> }).pressed(*is_current).view()
}

fn pager(ui: &Ui<Msg>) -> Html {
    let page = |label, icon, forwards| ui.button(label, Msg::OtherSolution { forwards }).only_icon(icon).class("quiet");
    group([
        page(say::previous_solution(), Icon::Left, false).hook("previous-solution").view(),
        page(say::next_solution(), Icon::Right, true).hook("next-solution").view(),
    ])
}

#[derive(PartialEq, Properties)]
struct ThreatProps {
    ui: Ui<Msg>,
    square: Square,
    piece: Piece,
    by: Phrase,
    is_current: bool,
}

#[component]
fn Threat(ThreatProps { ui, square, piece, by, is_current }: &ThreatProps) -> Html {
    let picture = html! { <>{drawn(icon(*piece, Look::Threatened))}<b>{ui.text(*square)}</b></> };
    html! {
        <div onpointerenter={ui.sends(Msg::Point(Some(*square)))} onpointerleave={ui.sends(Msg::Point(None))}>
            {ui.button(say::by(by.clone()), Msg::Point(Some(*square))).picture(picture).pressed(*is_current)}
        </div>
    }
}
