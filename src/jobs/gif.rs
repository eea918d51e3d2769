//! An animated GIF, a frame at a time. The frames' replies, one after another, are the file.

use gif::{DisposalMethod, Encoder, EncodingError, Repeat};
use serde::{Deserialize, Serialize};

use super::job::{Caller, Job};

/// Of the quantiser's 1 to 30. Flat colours need few samples.
const SPEED: i32 = 10;

/// Comes with the frame's RGBA pixels and, unless it is the first, the previous frame's.
#[derive(Serialize, Deserialize)]
pub struct GifFrame {
    pub width: u16,
    pub height: u16,
    pub hundredths_of_a_second: u16,
    pub is_first: bool,
    pub is_last: bool,
}

impl Job for GifFrame {
    type Reply = Vec<u8>;

    fn run(self, caller: &dyn Caller) -> Vec<u8> {
        let previous = if self.is_first { Vec::new() } else { caller.bytes(1) };
        let patch = self.patch(caller.bytes(0).as_chunks().0, previous.as_chunks().0);
        self.encode(&patch).expect("writing to memory cannot fail")
    }
}

impl GifFrame {
    /// The pixels that differ from the previous frame's. The rest stay transparent, so nothing still flickers.
    fn patch(&self, pixels: &[[u8; 4]], previous: &[[u8; 4]]) -> gif::Frame<'static> {
        let width = usize::from(self.width);
        let changed = |index: &usize| previous.get(*index) != Some(&pixels[*index]);
        let places = (0..pixels.len()).filter(changed).map(|index| (index % width, index / width));
        let bounds = places.fold(None, |bounds, (x, y)| {
            let (left, top, right, _) = bounds.unwrap_or((x, y, x, y));
            Some((left.min(x), top, right.max(x), y))
        });
        let (left, top, right, bottom) = bounds.unwrap_or_default();
        let indexes = (top..=bottom).flat_map(|y| y * width + left..=y * width + right);
        let mut patch: Vec<u8> =
            indexes.flat_map(|index| if changed(&index) { pixels[index] } else { [0; 4] }).collect();
        gif::Frame {
            left: left as u16,
            top: top as u16,
            delay: self.hundredths_of_a_second,
            dispose: DisposalMethod::Keep,
            ..gif::Frame::from_rgba_speed((right - left + 1) as u16, (bottom - top + 1) as u16, &mut patch, SPEED)
        }
    }

    /// Only the first frame keeps the file's header, and only the last its trailer.
    fn encode(&self, patch: &gif::Frame) -> Result<Vec<u8>, EncodingError> {
        let mut encoder = Encoder::new(Vec::new(), self.width, self.height, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        if !self.is_first {
            encoder.get_mut().clear();
        }
        encoder.write_frame(patch)?;
        if self.is_last { encoder.into_inner() } else { Ok(std::mem::take(encoder.get_mut())) }
    }
}
