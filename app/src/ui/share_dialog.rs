//! Handing a line of text to someone: as it is, as a link, as a QR code or as a file.

use egui::{Color32, Mesh, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use qrcodegen::{QrCode, QrCodeEcc};

use super::services::Services;
use super::widgets::{self, Button};

/// A field is no place for a longer line, and no chat program would carry it.
const LONGEST_SHOWN: usize = 20_000;

/// What is handed over.
pub(crate) struct Shared {
    pub(crate) line: String,
    /// A name, an extension and the contents, if it can be a file too.
    pub(crate) file: Option<(String, &'static str, String)>,
}

/// Makes it anew for the name that the sender types.
type Sign = dyn Fn(&str) -> Shared;

pub(crate) struct ShareDialog {
    title: String,
    about: String,
    sign: Option<Box<Sign>>,
    shared: Shared,
    /// Whether it is for a designer's editor or a class table, where no link leads.
    is_report: bool,
    /// The link that was last drawn, and its code if it fits in one.
    code: Option<(String, Option<QrCode>)>,
}

/// `line` as a link to `site`, which may be typed without its scheme or with an old fragment.
fn link(site: &str, line: &str) -> Option<String> {
    let site = site.split('#').next()?.trim();
    let scheme = if site.contains("://") { "" } else { "https://" };
    (!site.is_empty()).then(|| format!("{scheme}{}#{line}", site.replace(' ', "%20")))
}

impl ShareDialog {
    pub(crate) fn of_line(line: String) -> Self {
        Self::of("share", Shared { line, file: None })
    }

    /// The texts' keys are `kind`, with and without `-about`.
    pub(crate) fn of(kind: &str, shared: Shared) -> Self {
        Self {
            title: crate::platform::i18n::get(kind),
            about: crate::platform::i18n::get(&format!("{kind}-about")),
            sign: None,
            shared,
            is_report: ["send-report", "hand-in"].contains(&kind),
            code: None,
        }
    }

    pub(crate) fn signed(
        kind: &str,
        services: &Services,
        sign: impl Fn(&str) -> Shared + 'static,
    ) -> Self {
        let unsigned = Self::of(kind, sign(&services.settings.player_name));
        Self { sign: Some(Box::new(sign)), ..unsigned }
    }

    /// Says whether it is still open.
    pub(crate) fn show(&mut self, services: &mut Services) -> bool {
        let (context, title) = (services.context.clone(), self.title.clone());
        widgets::dialog(&context, "share", &title, 460.0, |ui| self.contents(ui, services))
            .is_open()
    }

    fn contents(&mut self, ui: &mut Ui, services: &mut Services) -> Option<()> {
        ui.label(&self.about);
        let name = &mut services.settings.player_name;
        if let Some(sign) = &self.sign
            && widgets::text_field(ui, name, &tr!("your-name")).changed()
        {
            self.shared = sign(name);
        }
        let link = link(services.site(), &self.shared.line).filter(|_| !self.is_report);
        if let Some(link) = &link {
            self.show_code(ui, link);
        }
        // A frame on another site may not write to the clipboard, but a field can always be copied from.
        let text = link.as_ref().unwrap_or(&self.shared.line);
        if cfg!(target_family = "wasm") && text.len() <= LONGEST_SHOWN {
            widgets::text_field(ui, &mut text.clone(), &tr!("share-text"));
        }
        ui.add_space(4.0);
        ui.horizontal_wrapped(|ui| self.buttons(ui, link, services));
        None
    }

    fn buttons(&self, ui: &mut Ui, link: Option<String>, services: &mut Services) {
        let line = match self.is_report {
            true => (tr!("copy-report"), tr!("report-copied")),
            false => (tr!("copy-share-line"), tr!("share-line-copied")),
        };
        let link = link.map(|link| (link, (tr!("copy-link"), tr!("link-copied"))));
        let copies = link.into_iter().chain([(self.shared.line.clone(), line)]);
        for (index, (text, (label, toast))) in copies.enumerate() {
            let button = if index == 0 {
                Button::primary(label).default_focus()
            } else {
                Button::new(label)
            };
            if ui.add(button).clicked() {
                services.context.copy_text(text);
                services.notices.toast(toast);
            }
        }
        if let Some((name, extension, contents)) = &self.shared.file
            && ui.add(Button::new(tr!("save-as-file"))).clicked()
        {
            services.files.save_as(
                self.title.clone(),
                name,
                extension,
                contents.clone().into_bytes(),
            );
        }
    }

    /// It is black on white in either theme, and each module is a whole number of pixels, so that it scans.
    fn show_code(&mut self, ui: &mut Ui, link: &str) {
        const QUIET_ZONE: i32 = 4;
        self.code.take_if(|(drawn, _)| drawn != link);
        let encode = || (link.to_owned(), QrCode::encode_text(link, QrCodeEcc::Low).ok());
        let Some(code) = &self.code.get_or_insert_with(encode).1 else {
            ui.weak(tr!("too-long-for-code"));
            return;
        };
        let room = ui.available_width().min(ui.ctx().content_rect().height() - 380.0).max(160.0);
        let (modules, scale) = ((code.size() + 2 * QUIET_ZONE) as f32, ui.pixels_per_point());
        let module = (room * scale / modules).floor().max(1.0) / scale;
        let (row, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), module * modules), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("qr-code")));
        let corner = ((row.center() - Vec2::splat(row.height() / 2.0)) * scale).round() / scale;
        let mut mesh = Mesh::default();
        mesh.add_colored_rect(
            Rect::from_min_size(corner, Vec2::splat(row.height())),
            Color32::WHITE,
        );
        let all = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
        for (x, y) in all.filter(|&(x, y)| code.get_module(x, y)) {
            let at = corner + vec2((x + QUIET_ZONE) as f32, (y + QUIET_ZONE) as f32) * module;
            mesh.add_colored_rect(Rect::from_min_size(at, Vec2::splat(module)), Color32::BLACK);
        }
        ui.painter().add(mesh);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_address_makes_a_link_however_it_is_typed() {
        let sites = [
            "https://example.org/play/",
            " example.org/play/ ",
            "https://example.org/play/#glassbox1:old",
        ];
        for site in sites {
            assert_eq!(
                super::link(site, "glassbox1:a").unwrap(),
                "https://example.org/play/#glassbox1:a"
            );
        }
        assert_eq!(super::link(" ", "glassbox1:a"), None);
    }
}
