use std::fmt::Write;

use fast_qr::{ECL, QRBuilder};
use serde::{Deserialize, Serialize};

use super::job::{Caller, Job};

/// The blank border that scanners need, in modules.
const QUIET_ZONE: usize = 4;

/// Each text as a QR code in SVG, or as nothing where it is too long for one.
#[derive(Serialize, Deserialize)]
pub struct QrCodes(pub Vec<String>);

impl Job for QrCodes {
    type Reply = Vec<String>;

    fn run(self, caller: &dyn Caller) -> Vec<String> {
        let code = |(index, text): (usize, &String)| {
            if index % 32 == 31 {
                caller.progress(index, self.0.len());
            }
            svg(text)
        };
        self.0.iter().enumerate().map(code).collect()
    }
}

fn svg(text: &str) -> String {
    // The least error correction gives the largest modules, which is what a distant phone needs.
    let Ok(code) = QRBuilder::new(text).ecl(ECL::L).build() else { return String::new() };
    // One stroke for each run of modules: a class's worth of codes drawn square by square would be megabytes.
    let mut runs = String::new();
    for y in 0..code.size {
        let mut x = QUIET_ZONE;
        for run in code[y].chunk_by(|a, b| a.value() == b.value()) {
            if run[0].value() {
                let _ = write!(runs, "M{x} {}.5h{}", y + QUIET_ZONE, run.len());
            }
            x += run.len();
        }
    }
    let side = code.size + 2 * QUIET_ZONE;
    format!(
        r##"<svg viewBox="0 0 {side} {side}" shape-rendering="crispEdges" aria-hidden="true"><rect width="{side}" height="{side}" fill="#fff"/><path stroke="#000" d="{runs}"/></svg>"##
    )
}
