//! A solved puzzle as text for a person.

use horseplay::board::{Bitboard, Board, Piece, Square};
use horseplay::runner::{Conflict, Reason, Solutions};
use horseplay::{Analysis, Puzzle, chess2, runner};

pub fn solved(puzzle: &Puzzle) -> String {
    let lines = match Analysis::of(puzzle) {
        Analysis::Wins(position, solutions) => won(&position, &solutions),
        Analysis::Impossible(position, conflict) => lost(&position, &conflict),
        Analysis::Threats(position, threatened) => threats(&position, threatened),
    };
    format!("{}, {}\n\n{}\n", puzzle.kind().name(), puzzle.size(), lines.join("\n"))
}

fn won(position: &runner::Position, solutions: &Solutions) -> Vec<String> {
    let path = solutions.path(0).unwrap_or_default();
    let move_to = |square| path.iter().position(|&to| to == square).map(|index| index + 1);
    let mut lines = vec![diagram(&position.board(), |square, letter| match (letter, move_to(square)) {
        (None, Some(number)) => format!("{number:>2} "),
        _ => cell(letter, false),
    })];

    let (piece, moves) = (position.piece(), counted(solutions.moves().into(), "move"));
    lines.push(match solutions.count() {
        _ if path.is_empty() => "There is no pawn to catch: 0 moves.".into(),
        1 => format!("The {piece} wins in {moves}. The only shortest solution:"),
        count => format!("The {piece} wins in {moves}. One of {count} shortest solutions:"),
    });
    let rounds = position.replay(&path);
    for (earlier, (round, start)) in rounds.iter().zip(position.prey(&rounds)).enumerate() {
        let catch = start.map_or(String::new(), |start| format!("catches the pawn that started on {start}"));
        let line = format!("{:>3}. {:<8} {catch}", earlier + 1, format!("{}-{}", round.from, round.to));
        lines.push(line.trim_end().into());
    }
    lines
}

fn lost(position: &runner::Position, Conflict { pawns, reason }: &Conflict) -> Vec<String> {
    let (piece, named) = (position.piece(), listed(pawns.iter().map(Square::to_string)));
    let reason = match *reason {
        Reason::WrongColour => format!("the pawn on {named} starts on the {piece}'s colour, so they never meet"),
        Reason::OutOfReach { moves } => {
            format!("the {piece} cannot reach the pawn on {named} in the {} it leaves", counted(moves.into(), "move"))
        }
        Reason::TooMany { moves } => {
            format!("the pawns on {named} must all be caught within {}", counted(moves.into(), "move"))
        }
        Reason::Exclusive => format!("no route catches the pawns on {named} in time"),
    };
    let board = diagram(&position.board(), |square, letter| cell(letter, pawns.contains(&square)));
    vec![board, format!("It is impossible: {reason}.")]
}

fn threats(position: &chess2::Position, threatened: Bitboard) -> Vec<String> {
    let name = |square| format!("{} {square}", position.piece_at(square).map_or("", Piece::name));
    let mut lines = vec![
        diagram(&position.board(), |square, letter| cell(letter, threatened.contains(square))),
        format!("Threatened: {} of {}.", threatened.len(), counted(position.occupied().len(), "piece")),
    ];
    for square in threatened {
        // Many krakens would fill the screen.
        let mut attackers = position.attackers(square);
        let mut named: Vec<_> = attackers.by_ref().take(4).map(name).collect();
        named.extend((!attackers.is_empty()).then(|| counted(attackers.len(), "other")));
        lines.push(format!("  {}, by {}", name(square), listed(named)));
    }
    lines
}

/// The board with its ranks and files, and a blank line below. `cell` draws a square in three characters.
fn diagram(board: &Board, cell: impl Fn(Square, Option<char>) -> String) -> String {
    let side = board.size().side();
    let row = |rank| {
        let squares = (0..side).map(|file| Square::new(file, rank));
        let cells: String = squares.map(|square| cell(square, board.piece_at(square).map(Piece::letter))).collect();
        format!("{:>3} {}\n", rank + 1, cells.trim_end())
    };
    let files: String = ('a'..).take(side.into()).map(|file| format!("  {file}")).collect();
    (0..side).rev().map(row).collect::<String>() + &format!("   {files}\n")
}

fn cell(letter: Option<char>, is_marked: bool) -> String {
    let letter = letter.unwrap_or('.');
    if is_marked { format!("[{letter}]") } else { format!(" {letter} ") }
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn listed(items: impl IntoIterator<Item = String>) -> String {
    match &items.into_iter().collect::<Vec<_>>()[..] {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        only => only.concat(),
    }
}
