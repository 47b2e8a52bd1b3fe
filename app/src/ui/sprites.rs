//! The sprite sheet, and batches that draw thousands of sprites or rectangles as one mesh.

use std::sync::{LazyLock, Mutex};

use crate::platform::storage::locked;
use egui::{
    Color32, ColorImage, Context, Id, Mesh, Painter, Rect, TextureHandle, TextureOptions, pos2,
    vec2,
};

/// The same sheet at each of these cell sizes, so that a sprite is never scaled far.
const SHEETS: [(f32, &[u8]); 4] = [
    (32.0, include_bytes!("../../../assets/art/sprites-32.png")),
    (64.0, include_bytes!("../../../assets/art/sprites-64.png")),
    (128.0, include_bytes!("../../../assets/art/sprites-128.png")),
    (192.0, include_bytes!("../../../assets/art/sprites-192.png")),
];
/// The sheet once more, with only each sprite's outline.
const OUTLINES: &[u8] = include_bytes!("../../../assets/art/outlines.png");
const COLUMNS: u8 = 9;
const ROWS: u8 = 10;
/// The empty share of a cell on each side of its sprite.
const RIM: f32 = 1.0 / 32.0;

/// A cell of the sheet, in the order of `assets/tools/make_sprites.py`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sprite(u8);

impl Sprite {
    pub(crate) const TILE: Self = Self(0);
    /// White, to be tinted; so are the symbols and the star.
    pub(crate) const BLOCK: Self = Self(1);
    pub(crate) const SYMBOLS: [Self; 4] = [Self(2), Self(3), Self(4), Self(5)];
    pub(crate) const STAR: Self = Self(6);
    pub(crate) const ROCK: Self = Self(7);
    pub(crate) const WELL: Self = Self(8);
    pub(crate) const BLACK_STONE: Self = Self(9);
    pub(crate) const WHITE_STONE: Self = Self(10);
    pub(crate) const TREE: Self = Self(11);
    pub(crate) const SAPLING: Self = Self(12);
    pub(crate) const ICE: Self = Self(13);
    pub(crate) const PACK: Self = Self(14);
    pub(crate) const TROPHY: Self = Self(15);
    pub(crate) const SPRING: Self = Self(40);
    pub(crate) const BLOSSOM: Self = Self(41);
    pub(crate) const CACTUS: Self = Self(42);
    pub(crate) const CRATE: Self = Self(43);
    pub(crate) const FROST: Self = Self(44);
    pub(crate) const HOURGLASS: Self = Self(45);
    pub(crate) const TULIP: Self = Self(46);
    pub(crate) const FOUNTAIN: Self = Self(47);
    pub(crate) const FIR: Self = Self(48);
    pub(crate) const DUCK: Self = Self(49);
    pub(crate) const SUNFLOWER: Self = Self(50);
    pub(crate) const PALM: Self = Self(51);
    pub(crate) const ROSE: Self = Self(52);
    pub(crate) const HEDGEHOG: Self = Self(53);
    pub(crate) const COTTAGE: Self = Self(54);
    pub(crate) const DAISY: Self = Self(55);
    pub(crate) const SNOWMAN: Self = Self(56);
    pub(crate) const PENGUIN: Self = Self(57);
    pub(crate) const SLED: Self = Self(58);
    pub(crate) const GEM: Self = Self(59);
    pub(crate) const SEAL: Self = Self(60);
    pub(crate) const CASTLE: Self = Self(61);
    pub(crate) const LANTERN: Self = Self(62);
    pub(crate) const BAMBOO: Self = Self(63);
    pub(crate) const TEAPOT: Self = Self(64);
    pub(crate) const PAGODA: Self = Self(65);
    pub(crate) const STALL: Self = Self(66);
    pub(crate) const BASKET: Self = Self(67);
    pub(crate) const SHEEP: Self = Self(68);
    pub(crate) const HONEY: Self = Self(69);
    pub(crate) const ROOSTER: Self = Self(70);
    pub(crate) const PIE: Self = Self(71);
    pub(crate) const TRACTOR: Self = Self(72);
    pub(crate) const BUTTERFLY: Self = Self(73);
    pub(crate) const BIRD: Self = Self(74);
    pub(crate) const KITE: Self = Self(75);
    pub(crate) const BALLOON: Self = Self(76);
    pub(crate) const SUN: Self = Self(77);
    pub(crate) const PLANET: Self = Self(78);

    /// The face of Gomoku's opponent of a strength from 1 to 6.
    pub(crate) fn opponent(strength: u8) -> Self {
        Self(78 + strength.clamp(1, 6))
    }

    /// The face of a Triples kind, from 1.
    pub(crate) const fn fruit(kind: u8) -> Self {
        Self(16 + kind.saturating_sub(1) % glassbox_core::limits::TRIPLES_KINDS)
    }

    fn place_on_sheet(self) -> Rect {
        let (column, row) = (f32::from(self.0 % COLUMNS), f32::from(self.0 / COLUMNS));
        let at = |inset: f32| {
            pos2((column + inset) / f32::from(COLUMNS), (row + inset) / f32::from(ROWS))
        };
        Rect::from_min_max(at(RIM), at(1.0 - RIM))
    }

    pub(crate) fn paint(self, painter: &Painter, rect: Rect, tint: Color32) {
        let mut batch = Sprites::new(painter, rect.width());
        batch.add(self, rect, tint);
        batch.paint(painter);
    }

    /// Few outlines are on show at a time, so each has a small texture of its own.
    pub(crate) fn paint_outline(self, painter: &Painter, rect: Rect, ink: Color32) {
        let texture = texture(painter.ctx(), Id::unique(("outline", self.0)), || self.outline());
        painter.image(
            texture.id(),
            rect,
            Rect::from_min_max(pos2(RIM, RIM), pos2(1.0 - RIM, 1.0 - RIM)),
            ink,
        );
    }

    fn outline(self) -> Option<ColorImage> {
        let ([width, _], alphas) = OUTLINE_ALPHAS.as_ref()?;
        let side = width / usize::from(COLUMNS);
        let [left, top] = [self.0 % COLUMNS, self.0 / COLUMNS].map(|it| usize::from(it) * side);
        let rows = alphas.chunks(*width).skip(top).take(side);
        let pixels = rows.flat_map(|row| &row[left..left + side]);
        let white = |&a: &u8| Color32::from_rgba_premultiplied(a, a, a, a);
        Some(ColorImage::new([side; 2], pixels.map(white).collect()))
    }
}

const LARGEST: usize = SHEETS.len() - 1;
/// The sheets that have been decoded ahead. One that is being decoded is locked.
static DECODED: [Mutex<Option<ColorImage>>; SHEETS.len()] =
    [const { Mutex::new(None) }; SHEETS.len()];
static OUTLINE_ALPHAS: LazyLock<Option<([usize; 2], Vec<u8>)>> =
    LazyLock::new(|| decode(OUTLINES, |&[_, a]| a));

/// Decodes what Home needs: the two smallest sheets and the outlines. The others wait for their first use.
#[cfg(feature = "window")]
pub(crate) fn prefetch() {
    for index in [0, 1] {
        let mut slot = locked(&DECODED[index]);
        *slot = decode_sheet(index);
    }
    LazyLock::force(&OUTLINE_ALPHAS);
}

fn decode_sheet(index: usize) -> Option<ColorImage> {
    let colour = |&[r, g, b, a]: &[u8; 4]| Color32::from_rgba_unmultiplied_const(r, g, b, a);
    decode(SHEETS[index].1, colour).map(|(size, pixels)| ColorImage::new(size, pixels))
}

/// It goes a row at a time, since each copy of a whole sheet takes as long as decoding it.
fn decode<const BYTES: usize, T>(
    png: &[u8],
    pixel: impl Fn(&[u8; BYTES]) -> T,
) -> Option<([usize; 2], Vec<T>)> {
    let mut reader = png::Decoder::new(std::io::Cursor::new(png)).read_info().ok()?;
    let (width, height) = reader.info().size();
    let size = [width as usize, height as usize];
    let mut pixels = Vec::with_capacity(size[0] * size[1]);
    while let Some(row) = reader.next_row().ok()? {
        pixels.extend(row.data().as_chunks().0.iter().map(&pixel));
    }
    (pixels.len() == size[0] * size[1]).then_some((size, pixels))
}

fn sheet(context: &Context, pixels: f32) -> TextureHandle {
    let index = SHEETS.iter().position(|(cell, _)| pixels <= *cell).unwrap_or(LARGEST);
    let image = || locked(&DECODED[index]).take().or_else(|| decode_sheet(index));
    texture(context, Id::unique(("sprite sheet", index)), image)
}

/// The texture with this id, which is made at its first use.
fn texture(context: &Context, id: Id, image: impl FnOnce() -> Option<ColorImage>) -> TextureHandle {
    context.data(|data| data.get_temp(id)).unwrap_or_else(|| {
        let pixels = image().unwrap_or_else(|| ColorImage::filled([1, 1], Color32::TRANSPARENT));
        let texture = context.load_texture("sprites", pixels, TextureOptions::LINEAR);
        context.data_mut(|data| data.insert_temp(id, texture.clone()));
        texture
    })
}

/// Sprites of about one size, drawn in the order in which they were added.
pub(crate) struct Sprites(Mesh);

impl Sprites {
    pub(crate) fn new(painter: &Painter, size: f32) -> Self {
        Self(Mesh::with_texture(sheet(painter.ctx(), size * painter.pixels_per_point()).id()))
    }

    pub(crate) fn add(&mut self, sprite: Sprite, rect: Rect, tint: Color32) {
        self.0.add_rect_with_uv(rect, sprite.place_on_sheet(), tint);
    }

    /// A plain rectangle, cut from the middle of a white sprite.
    pub(crate) fn add_solid(&mut self, rect: Rect, colour: Color32) {
        self.0.add_rect_with_uv(
            rect,
            Rect::from_pos(Sprite::BLOCK.place_on_sheet().center()),
            colour,
        );
    }

    /// Draws what has been added so far, so that something else can go between it and the rest.
    pub(crate) fn flush(&mut self, painter: &Painter) {
        let rest = Mesh::with_texture(self.0.texture_id);
        painter.add(std::mem::replace(&mut self.0, rest));
    }

    pub(crate) fn paint(self, painter: &Painter) {
        painter.add(self.0);
    }
}

/// `rect` scaled about its centre, then moved down by `drop` of its height.
pub(crate) fn inside(rect: Rect, scale: f32, drop: f32) -> Rect {
    Rect::from_center_size(rect.center() + vec2(0.0, rect.height() * drop), rect.size() * scale)
}

/// Two blades of grass that rise from `root`.
pub(crate) fn tuft(painter: &Painter, root: egui::Pos2, height: f32, colour: Color32) {
    let blades = vec![root + vec2(-0.45, -0.9) * height, root, root + vec2(0.4, -1.0) * height];
    painter.line(blades, egui::Stroke::new((height * 0.24).max(1.0), colour));
}
