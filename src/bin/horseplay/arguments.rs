//! The command line. Doc comments here are the help text.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser};
use horseplay::board::{Piece, Size};
use horseplay::formats::Keyword;
use horseplay::runner::explain::{Algorithm, Estimate, Strategy};
use horseplay::{Kind, Level};

const EXAMPLES: &str = "\
Examples:
  echo 2 33 60 54 | horseplay runner
  horseplay solve '#board=8/8/8/8/p7/8/5N2/3p4'
  horseplay search '#board=8/3p3p/p1p5/8/8/8/5N2/8'
  horseplay generate runner --level hard --count 3 | horseplay solve --json";

#[derive(Parser)]
#[command(name = "horseplay", version, about, after_help = EXAMPLES)]
pub enum Command {
    /// Answer a Runner Pawns contest file
    Runner(ContestFile),
    /// Answer a Chess 2 contest file
    Chess2(ContestFile),
    /// Solve the puzzles in links
    Solve(Links),
    /// Run the textbook searches on the Runner Pawns boards in links, and count their work
    Search(SearchRequest),
    /// Make new puzzles, one link fragment per line
    Generate(Order),
}

#[derive(Args)]
pub struct Links {
    /// Print one JSON object per line, for programs
    #[arg(long)]
    pub json: bool,
    /// Whole URLs or bare fragments [default: one per line of standard input]
    #[arg(value_name = "LINK")]
    pub links: Vec<String>,
}

#[derive(Args)]
pub struct SearchRequest {
    /// Which position is taken next [default: the link's, or else all five in a table, or bfs with --json]
    #[arg(long, value_parser = keyword::<Algorithm>())]
    pub algorithm: Option<Algorithm>,
    /// Which moves are skipped [default: the link's, or else repeats]
    #[arg(long, value_parser = keyword::<Strategy>())]
    pub strategy: Option<Strategy>,
    /// What greedy and astar go by [default: the link's, or else reach]
    #[arg(long, value_parser = keyword::<Estimate>())]
    pub estimate: Option<Estimate>,
    #[command(flatten)]
    pub links: Links,
}

#[derive(Args)]
pub struct ContestFile {
    /// The input; - is standard input
    #[arg(default_value = "-")]
    pub file: PathBuf,
    /// Write "Case #1: " before each answer
    #[arg(long)]
    pub case_numbers: bool,
}

#[derive(Args)]
pub struct Order {
    /// Which puzzle to make
    #[arg(value_parser = keyword::<Kind>())]
    pub puzzle: Kind,
    /// Squares to a side: 8 or 16
    #[arg(long, default_value = "8", value_parser = size)]
    pub size: Size,
    /// How hard the puzzles are
    #[arg(long, default_value = "medium", value_parser = keyword::<Level>())]
    pub level: Level,
    /// Runner Pawns' hunter: K, Q, R, B, N, S, A or E [default: N]
    #[arg(long, value_name = "LETTER", value_parser = hunter)]
    pub hunter: Option<Piece>,
    /// The same seed gives the same puzzles [default: a new one each time]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// How many puzzles to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub count: usize,
}

fn keyword<K: Keyword + Send + Sync>() -> impl TypedValueParser<Value = K> {
    let words = PossibleValuesParser::new(K::KEYWORDS.iter().map(|&(_, word)| word));
    words.try_map(|word| K::from_keyword(&word).ok_or("unknown word"))
}

fn size(side: &str) -> Result<Size, &'static str> {
    side.parse().ok().and_then(Size::with_side).ok_or("a board has 8 or 16 squares to a side")
}

fn hunter(letter: &str) -> Result<Piece, &'static str> {
    let piece = letter.parse().ok().and_then(Piece::from_letter);
    piece.filter(|&piece| piece != Piece::Pawn).ok_or("a hunter is one of K, Q, R, B, N, S, A and E")
}
