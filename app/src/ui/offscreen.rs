//! Drawing into a picture of any size, with no window and no graphics card.

use std::collections::HashMap;

use egui::epaint::{ImageData, Primitive, Vertex};
use egui::{ColorImage, Context, Pos2, RawInput, Rect, TextureId, Ui, Vec2, ViewportId};
use image::RgbImage;

use super::theme;

pub(crate) struct Offscreen {
    pub(crate) context: Context,
    size: Vec2,
    scale: f32,
    textures: HashMap<TextureId, ColorImage>,
}

impl Offscreen {
    /// Its pictures are `size` points, at `scale` pixels to a point, in the light theme.
    pub(crate) fn new(size: Vec2, scale: f32) -> Self {
        let context = Context::default();
        theme::install(&context);
        context.set_theme(egui::Theme::Light);
        let mut offscreen = Self { context, size, scale, textures: HashMap::new() };
        // Fonts that were installed arrive with the next frame.
        offscreen.draw(|_| {});
        offscreen
    }

    pub(crate) fn draw(&mut self, contents: impl FnMut(&mut Ui)) -> RgbImage {
        let mut input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, self.size)),
            ..RawInput::default()
        };
        input.viewports.entry(ViewportId::ROOT).or_default().native_pixels_per_point =
            Some(self.scale);
        let mut output = self.context.run_ui(input, contents);
        for (id, delta) in output
            .textures_delta
            .set
            .drain()
            .flat_map(|(id, deltas)| deltas.into_iter().map(move |it| (id, it)))
        {
            let ImageData::Color(patch) = &delta.image;
            match (delta.pos, self.textures.get_mut(&id)) {
                (Some([left, top]), Some(texture)) => {
                    for (y, row) in patch.pixels().chunks(patch.width().max(1)).enumerate() {
                        let start = (top + y) * texture.width() + left;
                        texture.pixels_mut()[start..start + row.len()].copy_from_slice(row);
                    }
                }
                _ => _ = self.textures.insert(id, ColorImage::clone(patch)),
            }
        }
        let pixels = (self.size * self.scale).round();
        let mut picture =
            RgbImage::from_pixel(pixels.x as u32, pixels.y as u32, image::Rgb([255; 3]));
        for clipped in self.context.tessellate(output.shapes, self.scale) {
            let Primitive::Mesh(mesh) = clipped.primitive else { continue };
            let Some(texture) = self.textures.get(&mesh.texture_id) else { continue };
            let clip =
                (clipped.clip_rect * self.scale).intersect(Rect::from_min_size(Pos2::ZERO, pixels));
            for triangle in mesh.triangles() {
                let corners = triangle.map(|index| mesh.vertices[index as usize]);
                fill(
                    &mut picture,
                    clip,
                    corners.map(|it| Vertex { pos: it.pos * self.scale, ..it }),
                    texture,
                );
            }
        }
        output.textures_delta.free.drain().for_each(|id| _ = self.textures.remove(&id));
        picture
    }
}

/// The texture's premultiplied colour at `uv`, blended from the four nearest texels.
fn sample(texture: &ColorImage, uv: Pos2) -> [f32; 4] {
    let at = (uv.to_vec2() * egui::vec2(texture.width() as f32, texture.height() as f32)
        - Vec2::splat(0.5))
    .max(Vec2::ZERO);
    let (share, mut sum) = (at - at.floor(), [0.0; 4]);
    for (dx, dy, weight) in [
        (0, 0, (1.0 - share.x) * (1.0 - share.y)),
        (1, 0, share.x * (1.0 - share.y)),
        (0, 1, (1.0 - share.x) * share.y),
        (1, 1, share.x * share.y),
    ] {
        let texel = texture[(
            (at.x as usize + dx).min(texture.width() - 1),
            (at.y as usize + dy).min(texture.height() - 1),
        )];
        sum.iter_mut()
            .zip(texel.to_array())
            .for_each(|(sum, part)| *sum += weight * f32::from(part) / 255.0);
    }
    sum
}

fn fill(picture: &mut RgbImage, clip: Rect, mut corners: [Vertex; 3], texture: &ColorImage) {
    // In whole 256ths of a pixel, two triangles agree exactly on which of them has a point on their edge.
    let fixed = |at: Pos2| [at.x, at.y].map(|it| (it.clamp(-1e6, 1e6) * 256.0).round() as i64);
    let side = |a: [i64; 2], b: [i64; 2], p: [i64; 2]| {
        (b[0] - a[0]) * (p[1] - a[1]) - (b[1] - a[1]) * (p[0] - a[0])
    };
    if side(fixed(corners[0].pos), fixed(corners[1].pos), fixed(corners[2].pos)) < 0 {
        corners.swap(1, 2);
    }
    let [a, b, c] = corners.map(|corner| fixed(corner.pos));
    let (area, edges) = (side(a, b, c) as f32, [(b, c), (c, a), (a, b)]);
    let bounds = Rect::from_points(&corners.map(|corner| corner.pos)).intersect(clip);
    let is_plain = corners.iter().all(|it| it.uv == corners[0].uv && it.color == corners[0].color);
    let shade = |weights: [f32; 3]| {
        let uv = corners
            .iter()
            .zip(weights)
            .fold(Pos2::ZERO, |sum, (corner, weight)| sum + corner.uv.to_vec2() * weight);
        let texel = sample(texture, uv);
        [0, 1, 2, 3].map(|channel| {
            texel[channel]
                * corners
                    .iter()
                    .zip(weights)
                    .map(|(it, weight)| weight * f32::from(it.color[channel]))
                    .sum::<f32>()
        })
    };
    let plain = is_plain.then(|| shade([1.0, 0.0, 0.0]));
    for y in (bounds.top().floor() as u32..bounds.bottom().ceil() as u32).filter(|_| area > 0.0) {
        // Each edge cuts the row at one end, so only the pixels inside are visited.
        let (mut first, mut end) = (bounds.left().floor() as i64, bounds.right().ceil() as i64);
        let at = |x: i64| [x * 256 + 128, i64::from(y) * 256 + 128];
        for (from, to) in edges {
            let (start, slope) =
                (side(from, to, at(0)) - i64::from(from < to), (from[1] - to[1]) * 256);
            match slope {
                0 if start < 0 => end = first,
                0 => {}
                1.. => first = first.max((slope - 1 - start).div_euclid(slope)),
                _ => end = end.min(start.div_euclid(-slope) + 1),
            }
        }
        for x in first..end {
            let colour = plain.unwrap_or_else(|| {
                shade(edges.map(|(from, to)| side(from, to, at(x)) as f32 / area))
            });
            let pixel = &mut picture.get_pixel_mut(x as u32, y).0;
            let under = 1.0 - colour[3] / 255.0;
            *pixel = [0, 1, 2]
                .map(|channel| (colour[channel] + under * f32::from(pixel[channel]) + 0.5) as u8);
        }
    }
}
