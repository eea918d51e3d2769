//! Pictures as files. The page draws a GIF's frames, since a worker cannot draw SVG, and the worker encodes them.

use crate::app::commons::{Attachment, Cx, Effect, Pixels, Task, serial_number};
use crate::jobs::GifFrame;

use super::say;
use super::storyboard::Storyboard;

const STILL_WIDTH: i32 = 800;
const GIF_WIDTH: i32 = 520;

#[derive(Clone, Copy)]
pub enum Format {
    Svg,
    Png,
    Gif,
}

/// A GIF in the making. Dropping it ends the work.
pub struct Gif {
    /// Tells its frames from those of one that was given up.
    id: u32,
    storyboard: Storyboard,
    frames_done: usize,
    previous: Option<Attachment>,
    file: Vec<u8>,
    _encoding: Option<Task>,
}

#[derive(Clone)]
pub enum Msg {
    Drawn(u32, Option<Pixels>),
    Encoded(Option<Vec<u8>>),
}

/// A still is saved at once, and a GIF is returned to be seen through.
pub fn start(format: Format, storyboard: Storyboard, cx: &mut Cx<Msg>) -> Option<Gif> {
    match format {
        Format::Svg => {
            cx.effect(Effect::Download { name: "horseplay.svg".into(), bytes: storyboard.svg(0, STILL_WIDTH).into() })
        }
        Format::Png => {
            cx.effect(Effect::DownloadPng { name: "horseplay.png", svg: storyboard.svg(0, 2 * STILL_WIDTH) })
        }
        Format::Gif => {
            let gif = Gif {
                id: serial_number(),
                storyboard,
                frames_done: 0,
                previous: None,
                file: Vec::new(),
                _encoding: None,
            };
            return gif.draw_next(cx);
        }
    }
    None
}

impl Gif {
    pub fn percent(&self) -> usize {
        100 * self.frames_done / self.storyboard.frame_count()
    }

    /// Returns itself while there is more to do.
    pub fn update(mut self, message: Msg, cx: &mut Cx<Msg>) -> Option<Self> {
        match message {
            Msg::Drawn(id, _) if id != self.id => Some(self),
            Msg::Drawn(_, None) => {
                cx.fail(say::export_failed());
                None
            }
            Msg::Drawn(_, Some(Pixels { width, height, rgba })) => {
                let frame = GifFrame {
                    width,
                    height,
                    hundredths_of_a_second: self.storyboard.time_of(self.frames_done),
                    is_first: self.frames_done == 0,
                    is_last: self.frames_done + 1 == self.storyboard.frame_count(),
                };
                let attachments = [rgba.clone()].into_iter().chain(self.previous).collect();
                let encoding = cx.work_on(frame, attachments, say::making_the_gif(), Msg::Encoded);
                Some(Self { previous: Some(rgba), _encoding: Some(encoding), ..self })
            }
            Msg::Encoded(bytes) => {
                self.file.extend(bytes?);
                self.frames_done += 1;
                self.draw_next(cx)
            }
        }
    }

    fn draw_next(self, cx: &mut Cx<Msg>) -> Option<Self> {
        if self.frames_done == self.storyboard.frame_count() {
            cx.effect(Effect::Download { name: "horseplay.gif".into(), bytes: self.file });
            return None;
        }
        let id = self.id;
        let then = cx.callback(|(id, pixels)| Msg::Drawn(id, pixels)).reform(move |pixels| (id, pixels));
        cx.effect(Effect::Draw { svg: self.storyboard.svg(self.frames_done, GIF_WIDTH), then });
        Some(self)
    }
}
