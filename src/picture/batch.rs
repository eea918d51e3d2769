//! Shapes that look alike go into one element. A browser's time goes by the element, and a solution has many shapes.

use std::fmt::Arguments;

use super::svg::put;

/// Where a shape lies among the others.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Depth {
    Wash,
    Line,
    Disc,
    Text,
}

#[derive(Default)]
pub(super) struct Batch(Vec<Element>);

struct Element {
    depth: Depth,
    attributes: String,
    contents: String,
}

impl Batch {
    /// Adds path data, or at the depth of text a `tspan`.
    pub fn add(&mut self, depth: Depth, attributes: Arguments, contents: Arguments) {
        let attributes = attributes.to_string();
        let known = self.0.iter().position(|element| element.depth == depth && element.attributes == attributes);
        let index = known.unwrap_or_else(|| {
            self.0.push(Element { depth, attributes, contents: String::new() });
            self.0.len() - 1
        });
        put!(&mut self.0[index].contents, "{contents}");
    }

    pub fn write(&self, svg: &mut String) {
        for wanted in [Depth::Wash, Depth::Line, Depth::Disc, Depth::Text] {
            for Element { attributes, contents, .. } in self.0.iter().filter(|element| element.depth == wanted) {
                match wanted {
                    Depth::Text => {
                        put!(svg, r#"<text font-weight="700" text-anchor="middle" {attributes}>{contents}</text>"#)
                    }
                    _ => put!(svg, r#"<path {attributes} d="{contents}"/>"#),
                }
            }
        }
    }
}
