//! A scene as SVG: in layers for the page, which moves the pieces itself, or as one picture.

use crate::board::Piece;

use super::board::{self, centre, margin, width};
use super::pen::Pen;
use super::pieces::figure;
use super::{Look, Scene, Sprite, Theme};

/// Appends formatted text to a `String`, which cannot fail.
macro_rules! put {
    ($svg:expr, $($format:tt)*) => {{ let _ = std::fmt::Write::write_fmt($svg, format_args!($($format)*)); }};
}
pub(super) use put;

/// The parts of a scene other than its pieces.
#[derive(Clone, Copy)]
pub enum Layer {
    Board,
    BelowPieces,
    AbovePieces,
}

/// Makes any text safe as an element's content or a quoted attribute, in SVG and in HTML.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        match c {
            '&' | '<' | '>' | '"' | '\'' => put!(&mut escaped, "&#{};", u32::from(c)),
            // XML cannot hold these at all.
            '\0'..='\x1f' | '\u{fffe}' | '\u{ffff}' => escaped.push(' '),
            _ => escaped.push(c),
        }
    }
    escaped
}

fn boxed(markup: &str) -> String {
    format!(r#"<svg viewBox="0 0 100 100" aria-hidden="true">{markup}</svg>"#)
}

/// A piece on its own, for a button or a list.
pub fn icon(piece: Piece, look: Look) -> String {
    boxed(&figure(piece, look, Theme::Colour, ""))
}

impl Sprite {
    /// The sprite in a picture the size of one square.
    pub fn svg(&self) -> String {
        boxed(&self.markup(Theme::Colour))
    }
}

impl Scene {
    fn draw(&self, svg: &mut String, layer: Layer, theme: Theme) {
        match layer {
            Layer::Board => board::draw(svg, self, theme),
            Layer::BelowPieces => Pen::new(self, theme).below_pieces(&self.marks).write(svg),
            Layer::AbovePieces => Pen::new(self, theme).above_pieces(&self.marks).write(svg),
        }
    }

    fn draw_all(&self, svg: &mut String, theme: Theme) {
        self.draw(svg, Layer::Board, theme);
        self.draw(svg, Layer::BelowPieces, theme);
        for sprite in self.sprites.iter().filter(|sprite| sprite.look != Look::Caught) {
            let (x, y) = centre(sprite.square, self.size);
            let (x, y) = (x - 50 + sprite.drift.0, y - 50 + sprite.drift.1);
            put!(svg, r#"<g transform="translate({x} {y})">{}</g>"#, sprite.markup(theme));
        }
        self.draw(svg, Layer::AbovePieces, theme);
    }

    fn framed(&self, draw: &dyn Fn(&mut String)) -> String {
        let (margin, whole) = (margin(self.size), width(self.size) + margin(self.size));
        let mut svg = format!(r#"<svg viewBox="-{margin} 0 {whole} {whole}" aria-hidden="true">"#);
        draw(&mut svg);
        svg + "</svg>"
    }

    /// One layer, in a picture that lines up with the other layers'.
    pub fn layer(&self, layer: Layer) -> String {
        self.framed(&|svg| self.draw(svg, layer, Theme::Colour))
    }

    /// The whole scene, to put in a page.
    pub fn diagram(&self, theme: Theme) -> String {
        self.framed(&|svg| self.draw_all(svg, theme))
    }

    /// A file that stands alone, `pixels` wide, with lines of text above the board.
    pub fn file(&self, captions: &[String], pixels: i32) -> String {
        let (margin, board) = (margin(self.size), width(self.size));
        let line_height = margin * 3 / 2;
        let top = margin + line_height * captions.len() as i32;
        let (wide, high) = (board + 2 * margin, top + board + margin);
        let mut svg = format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{pixels}" height="{}" viewBox="-{margin} -{top} {wide} {high}" font-family="Helvetica, Arial, 'Liberation Sans', sans-serif"><rect x="-{margin}" y="-{top}" width="{wide}" height="{high}" fill="#fffdf8"/>"##,
            pixels * high / wide
        );
        for (line, caption) in (1..).zip(captions) {
            // Sized to fit even if the letters are wide ones.
            let ems: i32 = caption.chars().map(|c| if c.is_lowercase() || c == ' ' { 6 } else { 10 }).sum();
            let (height, y) = ((board * 10 / ems.max(1)).min(margin), line * line_height - top);
            put!(
                &mut svg,
                r##"<text y="{y}" font-size="{height}" font-weight="700" fill="#1d2731">{}</text>"##,
                escape(caption)
            );
        }
        self.draw_all(&mut svg, Theme::Colour);
        svg + "</svg>\n"
    }
}
