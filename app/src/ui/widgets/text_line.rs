//! One line of text, cut short with an ellipsis where it has no room.

use egui::text::{LayoutJob, TextWrapping};
use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Role, Sense, Ui, WidgetInfo};

#[must_use]
pub(crate) struct TextLine<'a> {
    text: &'a str,
    font: FontId,
    colour: Color32,
    width: f32,
}

impl<'a> TextLine<'a> {
    /// A line that is at most `width` wide.
    pub(crate) fn new(text: &'a str, font: FontId, colour: Color32, width: f32) -> Self {
        Self { text, font, colour, width }
    }

    pub(crate) fn paint(self, painter: &Painter, at: Pos2, anchor: Align2) -> Rect {
        // A title from a file can be of any length, and no line has room for more than this.
        let letters = self.text.chars().take(240);
        let text = letters.map(|letter| if letter.is_control() { ' ' } else { letter }).collect();
        let mut job = LayoutJob::simple_singleline(text, self.font, self.colour);
        job.wrap = TextWrapping::truncate_at_width(self.width.max(1.0));
        let galley = painter.layout_job(job);
        let rect = anchor.anchor_size(at, galley.size());
        painter.galley(rect.min, galley, self.colour);
        rect
    }

    /// Paints it, and has screen readers read it.
    pub(crate) fn show(self, ui: &Ui, at: Pos2, anchor: Align2) -> Rect {
        let text = self.text;
        let rect = self.paint(ui.painter(), at, anchor);
        let id = ui.scope_id().with(("caption", at.x as i32, at.y as i32));
        ui.interact(rect, id, Sense::hover())
            .widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
        rect
    }
}
