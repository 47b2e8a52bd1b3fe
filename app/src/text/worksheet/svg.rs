//! A line drawing as SVG. It needs no style sheet, so it can be a file of its own.

use glassbox_core::lesson::{Diagram, Element};
use maud::{Markup, html};

/// Some programs ignore `dominant-baseline`, so a text is moved down by this share of its size.
const BASELINE: f32 = 0.36;

pub fn svg(diagram: &Diagram) -> Markup {
    let ((left, top), (right, bottom)) = diagram.corners;
    let (width, height) = (right - left, bottom - top);
    html! {
        svg xmlns="http://www.w3.org/2000/svg" viewBox=(format!("{left} {top} {width} {height}"))
            font-family="Inter, Arial, sans-serif" font-weight="600" text-anchor="middle" {
            rect x=(left) y=(top) width=(width) height=(height) fill="#fff" {}
            @for each in &diagram.elements { (element(each)) }
        }
    }
}

fn element(element: &Element) -> Markup {
    let (edge, is_black) = element.style();
    let (fill, stroke) = (if is_black { "#000" } else { "#fff" }, (edge > 0.0).then_some("#000"));
    match *element {
        Element::Line { from: (x1, y1), to: (x2, y2), class } => {
            html! { line x1=(x1) y1=(y1) x2=(x2) y2=(y2) stroke=[stroke] stroke-width=(edge) stroke-dasharray=[(class == "fence").then_some("2 2")] {} }
        }
        Element::Circle { centre: (x, y), radius, .. } => {
            html! { circle cx=(x) cy=(y) r=(radius) fill=(fill) stroke=[stroke] stroke-width=(edge) {} }
        }
        Element::Rectangle { centre: (x, y), size: (width, height), .. } => {
            let (x, y) = (x - width / 2.0, y - height / 2.0);
            html! { rect x=(x) y=(y) width=(width) height=(height) fill=(fill) stroke=[stroke] stroke-width=(edge) {} }
        }
        Element::Triangle { centre: (x, y), radius } => {
            let (top, bottom) = (y - radius, y + 0.7 * radius);
            let (left, right) = (x - radius, x + radius);
            let points = format!("{x},{top} {right},{bottom} {left},{bottom}");
            html! { polygon points=(points) fill=(fill) stroke=[stroke] stroke-width=(edge) {} }
        }
        Element::Text { centre: (x, y), size, ref text, .. } => {
            html! { text x=(x) y=(y + BASELINE * size) font-size=(size) fill=(fill) { (text) } }
        }
    }
}
