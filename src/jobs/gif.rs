//! An animated GIF, built a frame at a time.

use gif::{DisposalMethod, Encoder, EncodingError, Repeat};

use super::Frame;

/// Of the quantiser's 1 to 30. Flat colours need few samples.
const SPEED: i32 = 10;

pub struct Film {
    encoder: Encoder<Vec<u8>>,
    previous: Vec<[u8; 4]>,
}

impl Film {
    pub fn new(frame: &Frame) -> Result<Self, EncodingError> {
        let mut encoder = Encoder::new(Vec::new(), frame.width, frame.height, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self { encoder, previous: vec![[0; 4]; usize::from(frame.width) * usize::from(frame.height)] })
    }

    /// Adds the pixels that differ from the previous frame's. The rest stay transparent, so nothing still flickers.
    pub fn add(&mut self, frame: &Frame, rgba: &[u8]) -> Result<(), EncodingError> {
        let (pixels, width): (&[[u8; 4]], _) = (rgba.as_chunks().0, usize::from(frame.width));
        let changed = |index: &usize| pixels[*index] != self.previous[*index];
        let bounds = (0..pixels.len()).filter(changed).map(|index| (index % width, index / width)).fold(
            None,
            |bounds, (x, y)| {
                let (left, top, right, _) = bounds.unwrap_or((x, y, x, y));
                Some((left.min(x), top, right.max(x), y))
            },
        );
        let (left, top, right, bottom) = bounds.unwrap_or_default();
        let indexes = (top..=bottom).flat_map(|y| y * width + left..=y * width + right);
        let mut patch: Vec<u8> =
            indexes.flat_map(|index| if changed(&index) { pixels[index] } else { [0; 4] }).collect();
        let (wide, high) = ((right - left + 1) as u16, (bottom - top + 1) as u16);
        self.encoder.write_frame(&gif::Frame {
            left: left as u16,
            top: top as u16,
            delay: frame.hundredths_of_a_second,
            dispose: DisposalMethod::Keep,
            ..gif::Frame::from_rgba_speed(wide, high, &mut patch, SPEED)
        })?;
        self.previous.copy_from_slice(pixels);
        Ok(())
    }

    pub fn finish(self) -> Result<Vec<u8>, EncodingError> {
        self.encoder.into_inner()
    }
}
