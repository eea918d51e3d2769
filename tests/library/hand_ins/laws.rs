//! What holds of the reader of hand-ins for any bytes. The property tests and the fuzz target both check it.

use horseplay::formats::hand_in::{HandIn, Referee, find};

pub fn hand_in(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let lines = text.replace("\r\n", "\n").split(['\n', '\r']).count();
    for sighting in find(&text) {
        assert!((1..=lines).contains(&sighting.line));
        if let Ok(code) = sighting.code {
            assert_sound(&HandIn::from_code(&code).unwrap());
        }
    }
    // Chance never gets past the checksum, but a pupil with the docs does.
    for code in [text.into_owned(), sealed(bytes)] {
        if let Ok(hand_in) = HandIn::from_code(&code) {
            assert_sound(&hand_in);
        }
    }
}

fn assert_sound(hand_in: &HandIn) {
    assert_eq!(HandIn::from_code(&hand_in.code()).as_ref(), Ok(hand_in));
    assert!(![hand_in.name().as_str(), hand_in.title()].concat().contains(char::is_control));
    let mut referee = Referee::default();
    // A crowded board can take the solver milliseconds, which would starve the fuzzer.
    for (puzzle, attempt) in hand_in.work().iter().filter(|(puzzle, _)| puzzle.board().pieces().len() <= 8) {
        assert!(referee.rule(puzzle, attempt).stars() <= attempt.grade(puzzle).stars());
    }
}

/// The code for a body, written from `docs/results.md` bit by bit.
pub fn sealed(body: &[u8]) -> String {
    let bits_of = |bytes: &[u8], order: [u8; 8]| -> Vec<u32> {
        bytes.iter().flat_map(|byte| order.map(|bit| u32::from(byte >> bit & 1))).collect()
    };
    let shift = |crc: u32, bit: u32| (crc >> 1) ^ (0xedb8_8320 * ((crc ^ bit) & 1));
    let checksum = !bits_of(body, [0, 1, 2, 3, 4, 5, 6, 7]).into_iter().fold(!0, shift);
    let bits = bits_of(&[body, &checksum.to_be_bytes()].concat(), [7, 6, 5, 4, 3, 2, 1, 0]);
    let letter = |six: &[u32]| match (0..6).fold(0, |value, at| 2 * value + *six.get(at).unwrap_or(&0) as u8) {
        25 => "Z0".to_owned(),
        value @ 0..25 => char::from(b'A' + value).into(),
        value @ 26..52 => char::from(b'a' + value - 26).into(),
        value @ 52..62 => char::from(b'0' + value - 52).into(),
        value => format!("Z{}", value - 61),
    };
    let letters: String = bits.chunks(6).map(letter).collect();
    format!("1{:05}{letters}", letters.len())
}
