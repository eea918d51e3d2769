#![no_main]

#[path = "../../tests/library/hand_ins/laws.rs"]
mod laws;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| laws::hand_in(bytes));
