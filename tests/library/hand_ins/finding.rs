//! Hand-ins in the texts that teachers get them in.

use horseplay::formats::hand_in::{HandInError, Sighting, find};

use super::{RELEASED, hand_ins};
use crate::arbitrary::for_all;

fn link(code: &str) -> String {
    format!("https://example.org/horseplay/#handin={code}")
}

fn wrapped(text: &str, width: usize, gap: &str) -> String {
    text.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap()).collect::<Vec<_>>().join(gap)
}

fn codes(text: &str) -> Vec<Result<String, HandInError>> {
    find(text).into_iter().map(|sighting| sighting.code).collect()
}

#[test]
fn a_link_is_found_in_any_dress() {
    for_all(40, hand_ins(), |hand_in| {
        let (code, link) = (hand_in.code(), link(&hand_in.code()));
        let (label, redirected) = (&link[..50], link.replace('#', "%23").replace('=', "%3D").replace('/', "%2F"));
        for text in [
            format!("[10:02] Ana: here it is, {link}. Thanks"),
            format!("**{link}**"),
            format!("<{link}>"),
            format!("{link}Submitted"),
            format!("\"Ana\";\"{link}\";\"late\"\r\n"),
            format!("[{label}…]({link})"),
            format!("[{link}]({link})"),
            format!("<td><a href=\"{link}\">{label}...</a></td>"),
            format!("<a href=\"{link}\">{link}</a>"),
            format!("https://www.google.com/url?q={redirected}&sa=D"),
            format!("https://safe.example/?url={}&data=05", redirected.replace('%', "%25")),
            link.replace('#', "#lang=pt&amp;"),
            link.replace('=', "&#x3D;"),
            link.replace('=', "\\u003d").replace('/', "\\/"),
            link.replace('=', "\\="),
            wrapped(&link, 1, "\0"),
        ] {
            assert_eq!(codes(&text), [Ok(code.clone())], "{text}");
        }
    });
}

#[test]
fn a_link_is_found_wherever_it_is_wrapped() {
    let link = link(RELEASED);
    for width in 20..80 {
        let gaps = ["\n", "\r\n", "\r", " \r\n> > ", "\n\t", " ", "<wbr>", "<br>\n&gt; ", "\u{200b}", "&shy;", "\\n"];
        let mails = gaps.map(|gap| wrapped(&link, width, gap));
        for text in mails.into_iter().chain([wrapped(&link.replace('=', "=3D"), width, "=\r\n")]) {
            assert_eq!(codes(&format!("{text}\nBye")), [Ok(RELEASED.into())], "{text}");
        }
    }
}

#[test]
fn a_cut_link_is_told_and_takes_nothing_from_the_next() {
    let whole = link(RELEASED);
    for end in whole.find("#ha").unwrap() + 3..whole.len() {
        for after in ["", "…", " see you on Monday", "\n10:05 Bo"] {
            let found = find(&format!("Hello\r\n{}{after}\r\n{whole}", &whole[..end]));
            let [cut, next] = &found[..] else { panic!("{end}{after}: {found:?}") };
            assert!(
                matches!(cut, Sighting { line: 2, code: Err(HandInError::CutShort { .. }) }),
                "{end}{after}: {cut:?}"
            );
            assert_eq!(next, &Sighting { line: 3 + after.matches('\n').count(), code: Ok(RELEASED.into()) });
        }
    }
}

#[test]
fn a_cut_link_still_tells_whose_it_is() {
    let name = Some("Zoë Conceição".to_owned());
    assert_eq!(codes(&link(&RELEASED[..60])), [Err(HandInError::CutShort { name })]);
    assert_eq!(
        codes(&format!("{} and more words", link(&RELEASED[..12]))),
        [Err(HandInError::CutShort { name: None })]
    );
}

#[test]
fn other_links_get_their_cause_or_are_none_of_ours() {
    assert_eq!(codes(&link(&RELEASED.to_lowercase())), [Err(HandInError::Changed)]);
    assert_eq!(codes(&link(&RELEASED.replacen('1', "2", 1))), [Err(HandInError::LaterFormat)]);
    assert_eq!(codes("https://a.org/#boards=1&page=summary&board=8/8"), [Err(HandInError::SummaryAddress)]);
    let others =
        "Hand in 100200 words in #handin. https://a.org/?handin=true https://a.org/#hand-outs https://a.org/#h.1";
    assert_eq!(codes(others), []);
}
