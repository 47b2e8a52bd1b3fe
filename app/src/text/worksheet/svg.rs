//! A line drawing as SVG. The classes are in the style sheet.

use glassbox_core::lesson::{Diagram, Element};
use maud::{Markup, html};

pub(super) fn svg(diagram: &Diagram) -> Markup {
    let ((left, top), (right, bottom)) = diagram.corners;
    let area = format!("{left} {top} {} {}", right - left, bottom - top);
    html! { svg viewBox=(area) { @for each in &diagram.elements { (element(each)) } } }
}

fn element(element: &Element) -> Markup {
    match *element {
        Element::Line { from: (x1, y1), to: (x2, y2), class } => {
            html! { line x1=(x1) y1=(y1) x2=(x2) y2=(y2) class=(class) {} }
        }
        Element::Circle { centre: (x, y), radius, class } => {
            html! { circle cx=(x) cy=(y) r=(radius) class=(class) {} }
        }
        Element::Rectangle { centre: (x, y), size: (width, height), class } => {
            let (x, y) = (x - width / 2.0, y - height / 2.0);
            html! { rect x=(x) y=(y) width=(width) height=(height) class=(class) {} }
        }
        Element::Triangle { centre: (x, y), radius } => {
            let (top, bottom) = (y - radius, y + 0.7 * radius);
            let (left, right) = (x - radius, x + radius);
            let points = format!("{x},{top} {right},{bottom} {left},{bottom}");
            html! { polygon points=(points) class="white" {} }
        }
        Element::Text { centre: (x, y), size, ref text } => {
            html! { text x=(x) y=(y) font-size=(size) { (text) } }
        }
    }
}
