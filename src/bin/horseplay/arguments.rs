//! The command line. Doc comments here are the help text.

use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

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
  horseplay generate runner --level hard --count 3 | horseplay solve --json
  horseplay stress runner -- python3 solution.py";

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
    /// Test your program: find a case that it fails on, shrink that, and name the likely cause
    Stress(StressRequest),
    /// Write a contest file that is good at catching wrong programs
    Cases(CasesRequest),
    /// Compare your program's output with the right one
    Check(CheckRequest),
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

#[derive(Args)]
#[command(after_help = "The exit status is 3 if the program is at fault.")]
pub struct StressRequest {
    /// Which puzzle the program solves
    #[arg(value_parser = keyword::<Kind>())]
    pub puzzle: Kind,
    /// The same seed gives the same cases [default: a new one each time]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// How many cases the program must pass
    #[arg(long, value_name = "N", default_value = "1000")]
    pub cases: NonZeroUsize,
    /// For each run, which has up to 50 cases of Runner Pawns or 20 of Chess 2
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    pub time_limit: Duration,
    /// Print one JSON object, for programs
    #[arg(long)]
    pub json: bool,
    /// The program and its arguments. It reads a contest file on standard input
    #[arg(last = true, required = true, value_name = "PROGRAM")]
    pub program: Vec<OsString>,
}

#[derive(Args)]
pub struct CasesRequest {
    /// Which puzzle the file is for
    #[arg(value_parser = keyword::<Kind>())]
    pub puzzle: Kind,
    /// The same seed gives the same file, as on the contest page [default: a new one each time]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// How many cases to write
    #[arg(long, value_name = "N", default_value_t = 100)]
    pub count: usize,
}

#[derive(Args)]
#[command(after_help = "The exit status is 3 if the output is wrong.")]
pub struct CheckRequest {
    /// Which puzzle the files are for
    #[arg(value_parser = keyword::<Kind>())]
    pub puzzle: Kind,
    /// The contest file; - is standard input
    pub input: PathBuf,
    /// What the program wrote for it; - is standard input
    pub output: PathBuf,
}

/// A new seed is short enough to type again, and for any reader of JSON to hold exactly.
pub fn seed_or_new(seed: Option<u64>) -> u64 {
    // The standard library seeds its hashers from the system's randomness.
    seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 32)
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("a time limit is a number of seconds above 0, such as 2 or 0.5")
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
