//! Links as sentences, chat apps and mail leave them.

use horseplay::board::{Piece, Size};
use horseplay::formats::{
    BoardError, Keyword, Link, LinkError, Mode, Note, Page, Sheet, Showing, Topic, View, read_pasted,
};
use horseplay::{Kind, Level, Recipe};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::arbitrary::{for_all, puzzles};

const BOARD: &str = "8/8/8/8/p7/8/5N2/3p4";
const SITE: &str = "https://example.org/horseplay/";

/// Each is given the fragment, `#` included.
const DRESSES: &[fn(&str) -> String] = &[
    str::to_owned,
    |link| format!("{SITE}?fbclid=a&page=2{}", link.replace('/', "%2F")),
    |link| format!("Puzzle #3, for the Q&A: {SITE}{link}. It takes 4 moves & is fun #chess"),
    |link| format!("({SITE}{link}),"),
    |link| format!("<{SITE}{link}>"),
    |link| format!("“{SITE}{link}”…"),
    |link| format!("请看{SITE}{link}。谢谢"),
    |link| format!("{SITE}{link}؟"),
    |link| format!("**{SITE}{link}**"),
    |link| format!("{link}%29%2E"),
    |link| format!("[Try it]({SITE}{link})"),
    |link| format!("[{SITE}#puzzle=ch…]({SITE}{link})"),
    |link| format!("<{SITE}{link}|{SITE}{link}>"),
    |link| format!("<a href=\"{SITE}{}\">8/8</a>", link.replace('&', "&amp;")),
    |link| format!("&lt;{SITE}{}&gt;", link.replace('&', "&amp;amp;")),
    |link| format!("{SITE}{}", link.replace('&', "&#38;")),
    |link| format!("{SITE}{link}?utm_source=x&utm_medium=y&mode=z"),
    |link| format!("{SITE}#{}?utm_source=x", escaped(&link[1..])),
    |link| format!("https://safe.example/?url={}&data=05%7C02&reserved=0", escaped(&format!("{SITE}{link}"))),
    |link| format!("https://a.example/?q={}", escaped(&format!("https://b.example/?u={}&h=1", escaped(link)))),
    |link| format!("\u{200e}{SITE}{}\u{2069}", link.replace('/', "/\u{200b}").replace('&', "&\u{ad}")),
    |link| format!("{link}%E2%80%8B"),
    |link| format!("{SITE}{link}\n4 of you solved it"),
    |link| format!("{SITE}{link}\r\n8/8 correct"),
    |link| format!("{SITE}{link}\n8"),
    |link| format!("{SITE}{link}\nand/or/else"),
];

fn escaped(text: &str) -> String {
    utf8_percent_encode(text, NON_ALPHANUMERIC).to_string()
}

fn keywords<K: Keyword + std::fmt::Debug>() -> impl Strategy<Value = K> {
    select(K::KEYWORDS).prop_map(|(value, _)| value)
}

/// A person's own words, with all that could be taken for a part of the link.
fn prose() -> impl Strategy<Value = String> {
    prop_oneof![4 => "[ &#%=+/?.)a-z\n]{0,8}|.{0,12}", 1 => Just(format!("#board={BOARD}&amp;"))]
}

fn notes() -> impl Strategy<Value = Note> {
    let showing = (keywords(), option::of(keywords()), keywords(), keywords())
        .prop_map(|(mode, topic, strategy, estimate)| Showing { mode, topic, strategy, estimate });
    let note =
        (prose(), prose(), option::of(showing)).prop_map(|(title, text, shown_as)| Note { title, text, shown_as });
    prop_oneof![note, Just(Note::default())]
}

fn sheets() -> impl Strategy<Value = Sheet> {
    let places = vec((puzzles(), notes()), 1..3);
    (places, 1..3_usize, option::of(any::<Index>()), any::<bool>(), option::of(0..99_usize)).prop_map(
        |(places, versions, open, warns_of_impossible, chapter)| {
            let (version, notes): (Vec<_>, _) = places.into_iter().unzip();
            let own = version.iter().map(|puzzle| puzzle.board().pieces().len() % 2 == 0).collect();
            let puzzles = vec![version; versions].concat();
            let (open, level) = (open.map(|open| open.index(puzzles.len())), Level::ALL[versions]);
            Sheet { puzzles, versions, level, own, open, notes: Note::trimmed(notes), warns_of_impossible, chapter }
        },
    )
}

const PLAIN_PAGES: [Page; 4] = [Page::Learn, Page::Daily, Page::Results, Page::Contest];

pub fn links() -> impl Strategy<Value = Link> {
    let page = prop_oneof![
        4 => puzzles().prop_map(Page::Board),
        3 => sheets().prop_map(Page::Worksheet),
        1 => sheets().prop_map(Page::Summary),
        1 => select(PLAIN_PAGES.to_vec()),
    ];
    let solution = prop_oneof![0..3_u64, Just(20_922_789_887_999)];
    let search = (0..30_usize, option::of(keywords()), keywords(), keywords());
    let view = (keywords(), solution, search, any::<[bool; 4]>(), option::of(keywords())).prop_map(
        |(mode, solution, (step, topic, strategy, estimate), [par, present, hidden, embed], language)| View {
            mode,
            solution,
            step,
            node: (step > 20).then_some(step),
            topic,
            strategy,
            estimate,
            par,
            present,
            hidden,
            embed,
            language,
        },
    );
    (page, prose(), view).prop_map(|(page, title, view)| Link { page, title, view })
}

/// A title that ends a link keeps whatever follows it, and only a page without boards has one there.
fn links_with_a_fixed_end() -> impl Strategy<Value = Link> {
    links().prop_map(|link| if PLAIN_PAGES.contains(&link.page) { Link { title: String::new(), ..link } } else { link })
}

fn says_cut(error: &dyn std::error::Error) -> bool {
    error.to_string().ends_with("it may have been cut short")
}

#[test]
fn a_link_reads_back() {
    for_all(300, links(), |link| assert_eq!(link.to_string().parse(), Ok(link)));
}

#[test]
fn a_link_opens_in_any_dress() {
    for_all(150, links_with_a_fixed_end(), |link| {
        for text in DRESSES.iter().map(|dress| dress(&link.to_string())) {
            assert_eq!(text.parse().as_ref(), Ok(&link), "{text}");
            assert_eq!(read_pasted(&text, Kind::Chess2).as_ref(), Ok(&link), "{text}");
        }
    });
}

#[test]
fn a_cut_link_says_so_and_is_never_another_puzzle() {
    for_all(200, (links_with_a_fixed_end(), 0..DRESSES.len()), |(link, dress)| {
        let whole = link.to_string();
        for text in (2..whole.len()).flat_map(|end| [whole[..end].to_owned(), DRESSES[dress](&whole[..end])]) {
            match text.parse::<Link>() {
                Ok(cut) => assert!(cut.page == link.page && PLAIN_PAGES.contains(&cut.page), "{text}"),
                Err(error) => assert!(says_cut(&error), "{text}: {error}"),
            }
            assert!(read_pasted(&text, Kind::Runner).ok().is_none_or(|cut| cut.page == link.page), "{text}");
        }
    });
}

#[test]
fn a_link_cut_after_it_was_dressed_is_never_another_puzzle() {
    for_all(100, (links(), 0..DRESSES.len()), |(link, dress)| {
        let text = DRESSES[dress](&link.to_string());
        for cut in text.char_indices().filter_map(|(end, _)| text[..end].parse::<Link>().ok()) {
            assert!(cut.page == link.page || cut.page == Page::Home, "{text}");
        }
    });
}

#[test]
fn a_wrapped_link_opens_unless_its_end_could_be_prose() {
    for_all(
        300,
        (links_with_a_fixed_end(), 40..80_usize, select(&["\n", "\r\n", " \n> "][..])),
        |(link, width, end)| {
            let whole = format!("{SITE}{link}");
            let lines: Vec<_> = whole.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap()).collect();
            let wrapped = lines.join(end);
            if !PLAIN_PAGES.contains(&link.page) {
                assert_eq!(format!("<{wrapped}>").parse().as_ref(), Ok(&link), "{wrapped}");
                match format!("{wrapped}\nThanks").parse::<Link>() {
                    Ok(read) => assert_eq!(read, link),
                    Err(error) => {
                        assert!(says_cut(&error) && lines[lines.len() - 1].matches('/').count() < 2, "{wrapped}")
                    }
                }
            }
        },
    );
}

#[test]
fn of_two_links_the_first_counts() {
    let second = format!("{SITE}#puzzle=chess2&board=8/8/8/8/8/8/8/R2K4");
    assert_eq!(format!("{SITE}#board={BOARD} or {second}").parse::<Link>(), format!("#board={BOARD}").parse());
    for cut in ["#puzzle=runner&bo", "#puzzle=run", "#puzzle=runner&board=8/8"] {
        assert!(says_cut(&format!("{SITE}{cut} or {second}").parse::<Link>().unwrap_err()));
    }
}

#[test]
fn links_written_by_hand_keep_their_meaning() {
    for (text, title) in [
        (format!("#board={BOARD}&mode=play&title=Why? (Really.)"), "Why? (Really.)"),
        (format!("#title=No. #1 = 100%25&ref=https://a.example/?b#c&mode=PLAY&board={BOARD}"), "No. #1 = 100%"),
        (format!("board=+{BOARD}+w+-+-+0+1&title=%23a%3Db%2526&mode=play"), "#a=b%26"),
        (format!("#mode=play&title=👩\u{200d}🏫&board=[FEN \"{BOARD} w\"]"), "👩\u{200d}🏫"),
        (format!("#mode=play&title=[a](#b)&board={BOARD}"), "[a](#b)"),
        (format!("{SITE}%23mode=play&board={BOARD}"), ""),
        (format!("#board={BOARD}&amp;mode=play."), ""),
    ] {
        let expected: Link = format!("#mode=play&board={BOARD}").parse().unwrap();
        assert_eq!(text.parse(), Ok(Link { title: title.into(), ..expected }), "{text}");
    }
}

#[test]
fn a_slip_is_not_taken_for_a_cut() {
    let error = |text: &str| text.parse::<Link>().unwrap_err();
    assert_eq!(error("#board=8/8/.7/8/8/8/8/N7"), BoardError::Unknown { row: 3, found: ".".into() }.into());
    assert_eq!(error("#board=8/7/8/8/8/8/8/N7."), BoardError::ShortRow { row: 2, squares: 7, side: 8 }.into());
    assert_eq!(error("#board=8/8/8/8/8/8/8/N7p"), BoardError::LongRow { row: 8, side: 8 }.into());
    for pair in ["mode=pl", "step=1.5", "step=-1", "solution=0"] {
        assert!(matches!(error(&format!("#{pair}&board={BOARD}")), LinkError::Value { .. }), "{pair}");
    }
}

#[test]
fn the_view_has_its_keys() {
    let text = format!("#puzzle=runner&solution=3&present=1&answer=hidden&board={BOARD}");
    let link: Link = text.parse().unwrap();
    assert_eq!(link.view, View { solution: 2, present: true, hidden: true, ..View::default() });
    assert_eq!(link.to_string(), text);
}

#[test]
fn a_worksheet_is_refused_for_its_size_before_its_boards_are_read() {
    let sheet = |boards: usize, versions: usize, board: &str| {
        let all = format!("&board={board}").repeat(boards);
        format!("#boards={boards}&page=worksheet&versions={versions}{all}").parse::<Link>().err()
    };
    assert_eq!([sheet(24, 1, BOARD), sheet(1440, 60, BOARD)], [None, None]);
    assert!(matches!(sheet(61, 61, BOARD), Some(LinkError::Value { key: "versions", .. })));
    for (boards, versions) in [(25, 1), (50, 2), (900, 1)] {
        assert_eq!(sheet(boards, versions, "x"), Some(LinkError::TooManyPuzzles));
    }
    assert!(says_cut(&"#boards=960&page=worksheet&versions=4".parse::<Link>().unwrap_err()));
}

#[test]
fn links_have_limits() {
    let link = |key: &str, value: String| format!("#{key}={value}&board=8/8/8/8/8/8/8/N7").parse::<Link>().err();
    assert_eq!(link("title", "é".repeat(120)), None);
    assert_eq!(link("title", "é".repeat(121)), Some(LinkError::LongTitle));
    assert_eq!(link("unknown", "x".repeat(65_000)), None);
    assert_eq!(link("unknown", "x".repeat(65_536)), Some(LinkError::TooLong));
    assert_eq!("#mode=play".parse::<Link>(), Err(LinkError::NoBoard));
    assert_eq!("#lang=pt".parse::<Link>().map(|link| link.page), Ok(Page::Home));
}

fn sheet_with(keys: &str) -> Result<Sheet, LinkError> {
    let link: Link = format!("#boards=2&page=worksheet&board={BOARD}&{keys}&board={BOARD}").parse()?;
    let Page::Worksheet(sheet) = link.page else { panic!("{link}") };
    Ok(sheet)
}

#[test]
fn a_note_belongs_to_the_board_after_it() {
    let sheet = sheet_with("note=Why? No. #1&impossible=1&heading=Two&as=astar-explain").unwrap();
    let astar = Topic::from_keyword("astar");
    let shown_as = Some(Showing { mode: Mode::Explain, topic: astar, ..Showing::default() });
    assert_eq!(sheet.notes, [Note::default(), Note { title: "Two".into(), text: "Why? No. #1".into(), shown_as }]);
    assert!(sheet.warns_of_impossible);
}

#[test]
fn notes_have_limits() {
    assert!(sheet_with(&format!("heading={}&note={}", "é".repeat(120), "é".repeat(300))).is_ok());
    assert_eq!(sheet_with(&format!("heading={}", "é".repeat(121))), Err(LinkError::LongTitle));
    assert_eq!(sheet_with(&format!("note={}", "é".repeat(301))), Err(LinkError::LongNote));
    assert!(matches!(sheet_with("as=explain-quick"), Err(LinkError::Value { key: "as", .. })));
}

#[test]
fn a_board_alone_ignores_a_sets_keys_and_a_hashtag_is_none() {
    let plain = read_pasted(BOARD, Kind::Runner);
    assert_eq!(
        format!("#as=x&note={}&handin=y&board={BOARD}", "z".repeat(400)).parse::<Link>().ok(),
        plain.clone().ok()
    );
    assert_eq!(read_pasted(&format!("{BOARD} #impossible #note"), Kind::Runner), plain);
}

#[test]
fn a_hand_in_is_written_last_with_whatever_was_read_beside_it() {
    let link: Link = "#handin=1abc&mode=explain&step=3&lang=pt".parse().unwrap();
    assert_eq!(link.to_string(), "#mode=explain&step=3&lang=pt&handin=1abc");
}

#[test]
fn a_hand_in_is_passed_on_unread() {
    for_all(50, "[-_0-9A-Za-z]{1,80}", |code| {
        let link = Link { page: Page::HandIn(code.clone()), ..Link::default() };
        assert_eq!(link.to_string().parse().as_ref(), Ok(&link));
        for text in DRESSES.iter().map(|dress| dress(&link.to_string())) {
            let page = text.parse::<Link>().map(|link| link.page);
            assert!(matches!(page, Ok(Page::HandIn(read)) if read.starts_with(&code)), "{text}");
        }
    });
}

#[test]
fn a_homework_of_twelve_puzzles_fits_a_course_platform() {
    let address = "https://a-teachers-name.github.io/mathematics/year-9/horseplay/";
    let title = "Lição de casa da 3ª semana: perseguição aos peões, com a dama e o cavalo (9º ano B)";
    let hunters = Piece::FIGURES.map(|hunter| (Kind::Runner, hunter));
    for (kind, hunter) in hunters.into_iter().chain([(Kind::Chess2, Piece::Knight)]) {
        for (size, level) in Size::ALL.into_iter().flat_map(|size| Level::ALL.map(|level| (size, level))) {
            let drawn = Recipe { kind, size, level, hunter }.puzzles(5).take(3);
            let longest = drawn.max_by_key(|puzzle| puzzle.board().to_string().len()).unwrap();
            let sheet =
                Sheet { puzzles: vec![longest; 12], open: Some(0), warns_of_impossible: true, ..Sheet::default() };
            let view = View { mode: Mode::Play, ..View::default() };
            let url = format!("{address}{}", Link { page: Page::Worksheet(sheet), title: title.into(), view });
            assert!(url.len() < Link::LONGEST_PORTABLE - 400, "{url}");
        }
    }
}
