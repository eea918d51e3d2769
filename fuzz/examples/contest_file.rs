#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| laws::contest_file(bytes));
