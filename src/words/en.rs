//! English. Errors from the library say themselves in it, as they do in the command.

use crate::board::Piece;
use crate::runner::Reason;
use crate::runner::explain::Fate;

use super::grammar::{capitalised, grouped, listed, pieces, plural};
use super::{Label, LineEnd, Phrase, Placed, Problem, Voice};

pub(super) const VOICE: Voice = Voice { label, piece: Piece::name, phrase, problem, notice: ToString::to_string };

fn number(number: u64) -> String {
    grouped(number, ',')
}

fn count(count: usize, one: &str, other: &str) -> String {
    plural(count, ',', one, other)
}

fn the(Placed { piece, square }: &Placed) -> String {
    format!("the {piece} on {square}")
}

fn moves(moves: usize) -> String {
    count(moves, "# move", "# moves")
}

fn phrase(phrase: &Phrase) -> String {
    use Phrase::*;
    let named = |placed: &[Placed]| if placed.is_empty() { "nothing".into() } else { pieces(placed, Piece::name) };
    match phrase {
        Label(which) => label(*which).into(),
        Number(n) => number(*n),
        MoreThan(n) => format!("more than {}", number(*n)),
        Move(n) => format!("Move {n}"),
        Pawns(n) => count(*n, "# pawn", "# pawns"),
        Pieces(n) => count(*n, "# piece", "# pieces"),

        WinsIn(n) => count(*n, "Wins in # move", "Wins in # moves"),
        Solution { of: 1, .. } => "The only shortest solution".into(),
        Solution { number: n, of } => format!("Solution {} of {}", number(*n), number(*of)),
        Round { number, to, catches, crowned } => format!(
            "Move {number}: {} {to}.{}",
            if *catches { "a catch on" } else { "to" },
            if *crowned { " A pawn is now a king: catch it at once." } else { "" }
        ),
        Conflict { pawns, reason } => conflict(&listed(pawns, "and"), pawns.len(), *reason),
        RunnerBrief(piece) => format!(
            "The {piece} must catch every pawn. After each of its moves, all pawns step down. A pawn on the last row gives it one more move."
        ),
        Threatened(n) => format!("{n} threatened"),
        OfPieces(n) => count(*n, "of # piece", "of # pieces"),
        By(attackers) => format!("by {}", named(attackers)),
        Relations { piece, victims, attackers } => {
            format!("{} attacks {}, and is attacked by {}.", capitalised(&the(piece)), named(victims), named(attackers))
        }
        Resized { dropped, hunter } => {
            let moved = hunter.as_ref().map(|square| format!(" The hunter moved to {square}.")).unwrap_or_default();
            count(*dropped, "# piece was dropped.", "# pieces were dropped.") + &moved
        }

        PawnsLeft(n) => count(*n, "# pawn left", "# pawns left"),
        CannotMove { piece, to } => format!("The {piece} cannot move to {to}."),
        Escaped(square) => {
            format!("The pawn on {square} was a king on the last row, and you did not catch it at once.")
        }
        Trampled(square) => format!("The pawn on {square} steps down onto you."),
        Score { moves: n, fewest } if n == fewest => format!("You took {}, the fewest possible.", moves(*n)),
        Score { moves: n, fewest } => format!("You took {}. It can be done in {fewest}.", moves(*n)),
        HintMoves(n) => format!("It takes {} from here.", moves(*n)),
        HintPrey(square) => format!("Go for the pawn on {square}."),
        HintMove(square) => format!("Move to {square}."),
        HintCount(n) => count(*n, "# piece is threatened.", "# pieces are threatened."),
        HintLook(piece) => format!("Look again at {}.", the(piece)),
        Marked(n) => format!("{n} marked."),
        Mistakes(n) => count(*n, "# mistake", "# mistakes"),
        AttackedBy { piece, attacker } => format!("{} is attacked by {}.", capitalised(&the(piece)), the(attacker)),
        Shielded { piece, attacker, blocker } => {
            format!("{} is safe: {} blocks {}.", capitalised(&the(piece)), the(blocker), the(attacker))
        }
        Unattacked(piece) => format!("Nothing attacks {}.", the(piece)),

        SearchFrom { square, pawns } => format!("From {square}, with {} left", count(*pawns, "# pawn", "# pawns")),
        Fates(Fate::New | Fate::Wins, n) => {
            count(*n, "# move reaches a new position (+).", "# moves reach new positions (+).")
        }
        Fates(Fate::Seen, n) => count(*n, "# was seen before (=).", "# were seen before (=)."),
        Fates(Fate::Lost, n) => count(*n, "# move loses (✕).", "# moves lose (✕)."),
        Fates(Fate::TooLate, n) => count(*n, "# is too late (…).", "# are too late (…)."),
        SearchWins(square) => format!("The move to {square} catches the last pawn (★), so the search stops."),
        ReachedBy(path) if path.is_empty() => "This is the starting position.".into(),
        ReachedBy(path) => format!("Reached by {}.", path.join(", ")),
        PathBack(path) => format!("Each position knows where it came from: {}.", path.join(", ")),
        Queue(n) => count(*n, "Queue (#)", "Queue (#)"),
        FirstPart(n) => {
            format!("This search is too large to draw. The tree shows its first {} positions.", number(*n as u64))
        }
        SoFar(n) => format!("{n} threatened so far"),
        Line { piece, end } => {
            capitalised(&the(piece))
                + &match end {
                    LineEnd::Threatens(victim) => format!(" stops at {}, which is threatened.", the(victim)),
                    LineEnd::Counted(victim) => format!(" stops at {}, which is already counted.", the(victim)),
                    LineEnd::Edge(square) => format!(" gets as far as {square}, and then the board ends."),
                    LineEnd::Empty(square) => format!(" takes its one step to {square}, which is empty."),
                    LineEnd::Everywhere => " reaches every square, so it threatens every other piece.".into(),
                }
        }

        PuzzleOf(n, of) => format!("Puzzle {n} of {of}"),
        Version(n) => format!("Version {n}"),
        Case(n) => format!("Case {n}"),
        CasesOf(n, kind) => count(*n, "# case of ", "# cases of ") + kind.name(),
        Rows { first, last, of } => format!("{first}–{last} of {}", number(*of as u64)),
        FirstLines(n) => format!("The first {} lines are shown. Copy and Download give them all.", number(*n as u64)),
        LongText { name, kilobytes } => format!("{name}\n{} KB, too long to show here.", number(*kilobytes)),
        YouWrote(text) => format!("yours: {text}"),
        Differ(n) => count(*n, "# answer differs.", "# answers differ."),
        MissingLines(n) => count(*n, "# line is missing at the end.", "# lines are missing at the end."),
        ExtraLines(n) => count(*n, "There is # extra line at the end.", "There are # extra lines at the end."),
    }
}

fn conflict(pawns: &str, how_many: usize, reason: Reason) -> String {
    match reason {
        Reason::WrongColour => format!(
            "The pawn on {pawns} starts on the knight's colour, and both change colour every round, so they never meet."
        ),
        Reason::OutOfReach { moves: n } => {
            format!("The pawn on {pawns} cannot be reached in time: it leaves only {}.", moves(n.into()))
        }
        Reason::TooMany { moves: n } => {
            format!("There are more pawns than moves: {pawns} leave only {}.", moves(n.into()))
        }
        Reason::Exclusive if how_many == 2 => {
            format!("The pawns on {pawns} exclude each other: either can be caught, but not both.")
        }
        Reason::Exclusive => {
            format!("The pawns on {pawns} exclude each other: any {} can be caught, but not all.", how_many - 1)
        }
    }
}

fn problem(problem: &Problem) -> String {
    match problem {
        Problem::Link(error) => format!("this link cannot be opened: {error}"),
        Problem::Board(error) => error.to_string(),
        Problem::Puzzle(error) => error.to_string(),
        Problem::Contest(error) => error.to_string(),
        Problem::FileTooLarge => "the file is larger than the limit of 100 MB. The horseplay command reads files of any length".into(),
        Problem::WorksheetFull => "a worksheet holds at most 24 puzzles a version, and must fit a link of 64 KB. Use fewer puzzles or versions".into(),
        Problem::Export => "this browser could not make the file".into(),
        Problem::Worker => "the background work failed. Reload the page and try again; your board is kept".into(),
    }
}

const fn label(label: Label) -> &'static str {
    use Label::*;
    match label {
        // The frame
        OwnName => "English",
        Language => "Language",
        Menu => "Menu",
        Worksheets => "Worksheets",
        ContestFiles => "Contest files",
        Rules => "Rules",
        Keys => "Keys",
        Present => "Present",
        Share => "Share",
        Close => "Close",
        Mode => "Mode",
        Build => "Build",
        Play => "Play",
        Explain => "Explain",
        OpenFullApp => "Open in Horseplay",

        // The board
        Board => "Board",
        Empty => "empty",
        Hunter => "hunter",
        UnderThreat => "threatened",
        WithMark => "marked",
        Lifted => "picked up",
        LegalMove => "legal move",
        Highlighted => "highlighted",
        PickedUp => "Go to a square and press Enter, or Escape to cancel.",
        Zoom => "Zoom",
        ZoomHelp => "Larger squares; swipe to move around.",

        // Build
        Pieces => "Pieces",
        Erase => "Erase",
        OtherHunters => "Other hunters",
        HunterStays => "The hunter stays on the board. Drag it to move it.",
        Impossible => "Impossible",
        NoPawns => "No pawns to catch",
        AddAPawn => "Click a square to add one.",
        HowManyMoves => "How many moves?",
        HowManyThreatened => "How many are threatened?",
        PreviousSolution => "Previous solution",
        NextSolution => "Next solution",
        PointAtAPiece => "Point at a piece to see whom it attacks and who attacks it.",
        ShowAll => "Show all",
        ShowFewer => "Show fewer",
        Chess2Brief => "A piece is threatened when any other piece could move to its square.",
        HowToPawn => "Click a square to add or remove a pawn. Drag any piece to move it.",
        HowToHunter => "Click a square to make this piece the hunter and put it there.",
        HowToPiece => "Pick a piece and click a square to place it; click again to remove it.",
        HowToErase => "Click a piece to remove it.",
        Size => "Size",
        Undo => "Undo",
        Redo => "Redo",
        Clear => "Clear",
        BoardField => "Board text, link or contest case",
        Examples => "Examples",
        New => "New",
        More => "What-if maps, labels and more",
        Map => "Map",
        MapOff => "Off",
        MapHunter => "If the hunter started here",
        MapPawn => "If a pawn were added here",
        MapAttackers => "Attackers of each square",
        MapHunterLegend => {
            "Each number is the fewest moves if the hunter started on that square. A dash means impossible."
        }
        MapPawnLegend => "Each number is the fewest moves with one more pawn on that square. A dash means impossible.",
        MapAttackersLegend => "Each number is how many pieces attack that square.",
        SquareLabels => "Square labels",
        ChessNames => "Chess names",
        ContestNumbers => "Contest numbers",
        CopyCase => "Copy as a contest case",
        NoContestCase => "To copy a contest case, use a knight and 1 to 8 pawns on 8×8.",

        // Stepping
        Animate => "Animate",
        Run => "Run",
        Pause => "Pause",
        Replay => "Replay",
        Step => "Step",
        Previous => "Step back",
        Next => "Step forward",
        NextMove => "Next move",
        NextPiece => "Next piece",
        Speed => "Speed",

        // Play
        CatchEveryPawn => "Catch every pawn",
        RunnerTask => "Use as few moves as you can, or say that it can't be done.",
        HowToPlayRunner => "Click a dot to move there, or drag the hunter.",
        WhichThreatened => "Who is in danger?",
        Chess2Task => "Mark every piece that another could take, then check.",
        HowToPlayChess2 => "Click a piece to mark or unmark it. Rules shows how each piece moves.",
        Hint => "Hint",
        NextHint => "Next hint",
        HintHopeless => "It can't be won from here.",
        HintCulprits => "The marked pawns are why.",
        HintCheck => "Your marks are right. Check them.",
        CannotBeDone => "It can't be done",
        Check => "Check",
        Restart => "Restart",
        GiveUp => "Give up",
        ShowSolution => "Show solution",
        Rewind => "Go back to where it could be won",
        NeverWinnable => "No position in this game could be won, so this is the start.",
        KeepTrying => "Keep trying",
        Perfect => "Perfect!",
        AllCaught => "All caught!",
        AllRight => "All correct!",
        RightImpossible => "Right: it can't be done",
        ItCanBeDone => "But it can be done",
        KeepLooking => "From the starting position there is a way to catch every pawn.",
        PawnsWin => "The pawns win",
        NewPuzzle => "New puzzle",
        Level => "Level",
        Easy => "Easy",
        Medium => "Medium",
        Hard => "Hard",
        HunterField => "Hunter",
        SpoilerTitle => "Show the answer?",
        Spoiler => "You have not solved this one yet, and leaving Play shows its answer.",
        ShowAnswer => "Show the answer",

        // Explain
        SearchTitle => "Breadth-first search",
        SearchStart => {
            "The queue holds only the start. Positions leave it oldest first, so the first win found is a shortest one."
        }
        TracingBack => "Tracing the path back",
        QueueEmpty => "The queue is empty: every position has been tried, and none wins.",
        SearchGoesOn => "The search goes on in the same way, past what can be drawn.",
        Tree => "The search tree. Click a node to see its position.",
        Start => "Start",
        FateNew => "new position",
        FateSeen => "seen before",
        FateLost => "loses",
        FateTooLate => "too late",
        FateWins => "wins",
        CodeTake => "take the oldest position from the queue",
        CodeEachMove => "for each move of the hunter:",
        CodeWon => "if no pawn is left: done",
        CodeLost => "if the pawns win: skip",
        CodeTooLate => "if too many pawns are due: skip",
        CodeSeen => "if it was seen before: skip",
        CodeQueue => "add it to the queue",
        PositionsNeeded => "Positions that the whole search needs",
        TryEverything => "Try everything",
        SkipRepeats => "Skip repeats",
        CheckDeadlines => "Also check deadlines",
        LinesTitle => "Follow every line",
        LinesStart => "Take the pieces one by one, and follow each line until something stops it.",
        LinesDone => "Every line has been followed. A piece counts once, however many attack it.",
        CodeEachPiece => "for each line of each piece:",
        CodeFollow => "follow it as far as the piece can go",
        CodeMark => "if it ends on a piece: mark that piece",
        CodeCount => "count the marked pieces",

        // Presenting
        Reveal => "Reveal the answer",
        Conceal => "Hide the answer",
        Pen => "Pen",
        Wipe => "Wipe the drawings",
        QrCode => "QR code",
        Exit => "Exit",
        ScanToPlay => "Scan to try it yourself",
        LocalAddress => {
            "This page is served from localhost, so phones cannot open its QR codes. Serve it to your network with “make run HOST=0.0.0.0”, or use a hosted copy."
        }
        PreviousPuzzle => "Previous puzzle",
        NextPuzzle => "Next puzzle",

        // Sharing
        ShareAs => "Share as",
        AsChallenge => "As a challenge",
        WithSolution => "With the solution",
        Explained => "Explained",
        AsWorksheet => "Worksheet and key",
        AsHomework => "Homework to play",
        Title => "Title",
        Link => "Link",
        Copy => "Copy",
        Copied => "Copied.",
        CopyByHand => "The text is selected: copy it with Ctrl+C or a long press.",
        Pictures => "Pictures",
        SolutionGif => "The solution as an animated GIF",
        Drawing => "Drawing…",
        Embed => "Embed in a page",

        // Worksheets
        Puzzle => "Puzzle",
        PuzzlesEach => "Puzzles",
        Versions => "Versions",
        Preview => "Show version",
        NewPuzzles => "New puzzles",
        OwnBoards => "Boards of your own",
        Add => "Add",
        AddCurrentBoard => "Add the editor's board",
        PrintKey => "Print the answer key",
        Print => "Print",
        Making => "Making puzzles",
        Replace => "Replace",
        Remove => "Remove",
        Name => "Name",
        AnswerKey => "Answer key",
        RunnerOnPaper => {
            "Catch every pawn with the dark piece in as few moves as you can, or write “impossible”. After each of your moves, all pawns step down one square. You lose if a pawn steps on you, or if one is on the bottom row and your next move does not catch it."
        }
        Chess2OnPaper => {
            "Circle every piece that some other piece could take, and count them. Pieces have no colour, and any piece blocks a line."
        }

        // Contest files
        ContestIntro => {
            "Paste an input file for either puzzle to get the right output. Add your program's output to find the cases that it gets wrong."
        }
        Input => "Input",
        InputPlaceholder => "Paste or drop a file, such as:\n\n1 1 11\n1 60 1\n2 33 60 54\n0",
        RightOutput => "Right output",
        YourOutput => "Your program's output",
        YourOutputPlaceholder => "Paste or drop it here to compare.",
        OpenFile => "Open a file",
        Download => "Download",
        CaseNumbers => "Case #1:",
        Reading => "Reading",
        Cancel => "Cancel",
        Cancelled => "Cancelled.",
        ShowInText => "Show in the text",
        AllMatch => "Every answer matches.",
        MakeTestInput => "Make test input",
        TestInputHelp => {
            "Valid cases that catch wrong programs: the corners of the rules, mixed with hard random boards."
        }
        Seed => "Seed",
        Make => "Make",
        Cases => "Cases",
        DifferingCases => "Cases that differ, the smallest first",
        AllCases => "List every case",
        PreviousPage => "Previous page",
        NextPage => "Next page",
        GoToCase => "Go to case",
        OpenInEditor => "Open in the editor",

        // Rules
        RuleRunnerGoal => {
            "One hunter, usually a knight, must catch every pawn by landing on it. The answer is the fewest moves that do it."
        }
        RuleRunnerRound => {
            "The hunter moves first and cannot pass. Then every pawn steps down one square. Pawns block a hunter that slides."
        }
        RuleRunnerLoss => {
            "A pawn on the last row becomes a king, and the hunter has exactly one move to catch it. The hunter also loses if a pawn steps onto it."
        }
        CreditRunner => "By Sergio Gabriel Tavares, for ICPC South America 2003.",
        RuleChess2 => {
            "Pieces have no colour, and there are no pawns. A piece is threatened when some other piece could move to its square. The answer is how many are threatened."
        }
        RuleChess2Lines => {
            "A line runs up to and including the first piece on it. One kraken threatens everything but itself; two threaten each other too."
        }
        CreditChess2 => "From Facebook Hacker Cup 2011, round 1B.",
        MovesKing => "one square in any direction.",
        MovesQueen => "along a rank, a file or a diagonal.",
        MovesRook => "along a rank or a file.",
        MovesBishop => "along a diagonal.",
        MovesKnight => "two squares one way and one across, over anything.",
        MovesNightrider => "a knight's jump, repeated in one direction until it lands on a piece.",
        MovesArchbishop => "as a knight or as a bishop.",
        MovesKraken => "to any other square.",
        MovesPawn => "one square down each round.",

        // Keys
        SpaceBar => "Space",
        KeysStepping => "Beside the board",
        KeysAnywhere => "Anywhere",
        KeysPresenting => "While presenting",
        KeyCursor => "Go from square to square",
        KeyClick => "Place, remove, move or mark",
        KeyCarry => "Pick a piece up, or start an arrow",
        KeyPieces => "Take that piece, or the eraser (X)",
        KeyRun => "Run or pause",
        KeyStep => "Step back or forward",
        KeyChapter => "A whole move or piece, in Explain",
        KeyEnds => "First or last step",
        KeySolutions => "Other shortest solutions",
        KeyPen => "Pen; the right button draws too",
        LetterKeys => "Single letters are shortcuts",

        // Examples
        Showpieces => "Showpieces",
        ContestSamples => "The contest's samples",
        ExampleDetour => "A detour to the far pawn comes first.",
        ExampleSmallSearch => "A search small enough to follow in full in Explain.",
        ExampleEightMoves => "Eight moves, the longest game that 8×8 allows.",
        ExampleEitherOr => "Either pawn can be caught, but not both.",
        ExampleLongChase => "A long chase on 16×16 with one shortest solution.",
        ExampleNightriderHunt => "A nightrider as the hunter.",
        ExampleKrakenFeast => "Any order works for a kraken: 16! solutions.",
        SampleOneJump => "One jump catches the pawn.",
        SampleTooFar => "The pawn is already a king, and far away.",
        SampleKingFirst => "The king first, then the pawn.",
        ExampleLongLines => "A nightrider strikes from six jumps away.",
        ExampleEightQueens => "Eight queens, and none is threatened.",
        ExampleShield => "A knight on a landing square shields two pieces.",
        ExampleKnightRing => "Four knights attack each other in a ring.",
        ExampleNightriderStar => "One nightrider threatens eight kings.",
        ExampleLoneKraken => "A kraken threatens everything but itself.",
        SampleQueenAndBishops => "The queen attacks two bishops; the third is shielded.",
        SampleBlockedRider => "A king keeps two nightriders apart.",
        SampleDiagonal => "Three pieces share a diagonal.",
        SampleRook => "A rook reaches next door and the far edge alike.",
        SampleKraken => "A kraken threatens five queens, and is threatened too.",
    }
}
