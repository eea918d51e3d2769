//! Marks as SVG elements. Those that look alike share one, since a browser's time goes by the element.

use super::xml::put;

/// Where a shape lies among the others.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Depth {
    Wash,
    Line,
    Disc,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Paint {
    pub fill: &'static str,
    pub stroke: &'static str,
    pub width: i32,
    /// In percent.
    pub opacity: u8,
    /// The lengths of a dash and of a gap.
    pub dashes: Option<(i32, i32)>,
}

#[derive(Clone, PartialEq)]
pub struct Label {
    pub x: i32,
    pub y: i32,
    pub text: String,
}

#[derive(Clone, PartialEq)]
pub enum Shape {
    Path { paint: Paint, outline: String },
    Text { fill: &'static str, height: i32, labels: Vec<Label> },
}

/// The shapes of one layer, as they are being drawn.
#[derive(Default)]
pub(super) struct Shapes {
    paths: Vec<(Depth, Paint, String)>,
    texts: Vec<(&'static str, i32, Vec<Label>)>,
}

impl Paint {
    pub(super) const fn filled(fill: &'static str) -> Self {
        Self { fill, stroke: "none", width: 0, opacity: 100, dashes: None }
    }

    pub(super) const fn stroked(stroke: &'static str, width: i32) -> Self {
        Self { stroke, width, ..Self::filled("none") }
    }
}

impl Shapes {
    pub fn add_path(&mut self, depth: Depth, paint: Paint, outline: std::fmt::Arguments) {
        match self.paths.iter_mut().find(|known| (known.0, known.1) == (depth, paint)) {
            Some((.., outlines)) => put!(outlines, "{outline}"),
            None => {
                self.paths.insert(self.paths.partition_point(|it| it.0 <= depth), (depth, paint, outline.to_string()))
            }
        }
    }

    pub fn add_text(&mut self, fill: &'static str, height: i32, label: Label) {
        match self.texts.iter_mut().find(|known| (known.0, known.1) == (fill, height)) {
            Some((.., labels)) => labels.push(label),
            None => self.texts.push((fill, height, vec![label])),
        }
    }

    /// From the lowest to the topmost.
    pub fn finish(self) -> Vec<Shape> {
        let paths = self.paths.into_iter().map(|(_, paint, outline)| Shape::Path { paint, outline });
        paths.chain(self.texts.into_iter().map(|(fill, height, labels)| Shape::Text { fill, height, labels })).collect()
    }
}

impl Shape {
    pub const fn tag(&self) -> &'static str {
        match self {
            Self::Path { .. } => "path",
            Self::Text { .. } => "text",
        }
    }

    pub fn attributes(&self) -> Vec<(&'static str, String)> {
        match self {
            Self::Path { paint: Paint { fill, stroke, width, opacity, dashes }, outline } => {
                let mut all = vec![("d", outline.clone()), ("fill", (*fill).into())];
                if *width > 0 {
                    all.extend([("stroke", (*stroke).into()), ("stroke-width", width.to_string())]);
                }
                if *opacity < 100 {
                    all.push((if *width > 0 { "stroke-opacity" } else { "fill-opacity" }, format!(".{opacity:02}")));
                }
                all.extend(dashes.map(|(dash, gap)| ("stroke-dasharray", format!("{dash} {gap}"))));
                all
            }
            Self::Text { fill, height, .. } => vec![
                ("fill", (*fill).into()),
                ("font-size", height.to_string()),
                ("font-weight", "700".into()),
                ("text-anchor", "middle".into()),
            ],
        }
    }

    pub(super) fn write(&self, svg: &mut String) {
        let attributes: String =
            self.attributes().iter().map(|(name, value)| format!(r#" {name}="{value}""#)).collect();
        put!(svg, "<{}{attributes}>", self.tag());
        if let Self::Text { labels, .. } = self {
            for Label { x, y, text } in labels {
                put!(svg, r#"<tspan x="{x}" y="{y}">{text}</tspan>"#);
            }
        }
        put!(svg, "</{}>", self.tag());
    }
}
