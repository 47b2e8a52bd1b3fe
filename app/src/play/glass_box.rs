//! The glass box on the home screen: a corner for each game, filled by chapters and streaks.

use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};
use glassbox_core::rewards::{ChapterProgress, STREAK_DAYS, streak_ornaments};

use super::daily::Streak;
use super::{Destination, Play};
use crate::game_ui::place::{self, Ground, Place, Scenery};
use crate::games::GAMES;
use crate::platform::i18n;
use crate::tab::PackEntry;
use crate::ui::files::PictureExport;
use crate::ui::services::Services;
use crate::ui::sprites::Sprite;
use crate::ui::theme::{GOLD, Palette, bold, rgb};
use crate::ui::widgets::{self, TextLine};

/// The box comes to rest this many seconds after it was last stirred, so that an idle window sleeps.
const LIVELY_SECONDS: f32 = 3.0;

/// Where each chapter's ornament stands in a corner. The first ones lie far apart.
const SPOTS: [(f32, f32); 14] = [
    (0.29, 0.3),
    (0.8, 0.62),
    (0.17, 0.64),
    (0.71, 0.26),
    (0.5, 0.2),
    (0.38, 0.6),
    (0.1, 0.24),
    (0.9, 0.28),
    (0.59, 0.6),
    (0.9, 0.92),
    (0.72, 0.9),
    (0.36, 0.92),
    (0.54, 0.93),
    (0.06, 0.52),
];

/// What streaks put in the air, and where, as shares of the back wall.
const FLYERS: [(Sprite, f32, f32); STREAK_DAYS.len()] = [
    (Sprite::BUTTERFLY, 0.42, 0.42),
    (Sprite::BIRD, 0.71, 0.36),
    (Sprite::KITE, 0.24, 0.28),
    (Sprite::BALLOON, 0.54, 0.24),
    (Sprite::SUN, 0.88, 0.24),
    (Sprite::PLANET, 0.09, 0.24),
];

#[derive(Default)]
pub(super) struct GlassBox {
    pub(super) picture: PictureExport,
    /// The last frame that showed it.
    frame: Option<u64>,
    stirred_at: f64,
    /// The time that things in it have moved for.
    lived: f32,
}

impl GlassBox {
    /// Coming into view stirs it, and so does the pointer.
    fn live(&mut self, ui: &Ui, rect: Rect, services: &Services) -> f32 {
        let (clock, frame) = (services.clock(), ui.ctx().cumulative_frame_nr());
        let has_arrived = self.frame.replace(frame).is_none_or(|last| last + 1 < frame);
        if has_arrived
            || ui.rect_contains_pointer(rect)
                && ui.input(|input| input.pointer.delta() != Vec2::ZERO)
        {
            self.stirred_at = clock.now;
        }
        let pace = 1.0 - clock.progress(self.stirred_at, LIVELY_SECONDS);
        self.lived += pace * ui.input(|input| input.stable_dt.min(0.1));
        self.lived
    }
}

fn chapters<'a>(
    entry: &'a PackEntry,
    services: &'a Services,
) -> impl Iterator<Item = ChapterProgress> + 'a {
    let stars = |index| entry.stars(index, &services.storage.progress);
    entry.chapters.iter().map(move |levels| ChapterProgress::of(levels.clone().map(stars)))
}

fn streak(services: &Services) -> Streak {
    Streak::of(&services.storage.progress, None, (services.today)())
}

impl Play {
    pub(super) fn things_in_box(&self, services: &Services) -> usize {
        let chapters =
            self.packs.entries.iter().take(GAMES.len()).flat_map(|it| chapters(it, services));
        chapters.map(ChapterProgress::things).sum::<usize>()
            + streak_ornaments(streak(services).longest)
    }

    pub(super) fn show_glass_box(
        &mut self,
        ui: &Ui,
        rect: Rect,
        services: &mut Services,
    ) -> Option<Destination> {
        let time = self.glass_box.live(ui, rect, services);
        let is_posing = self.glass_box.picture.is_active();
        let painter = &ui.painter().with_clip_rect(rect.expand(2.0));
        let (case, plinth) =
            rect.split_top_bottom_at_y(rect.bottom() - (rect.height() * 0.05).max(14.0));
        let front = case.shrink2(vec2(rect.width() * 0.012, 0.0));
        let back = Rect::from_min_max(
            front.lerp_inside(vec2(0.085, 0.06)),
            front.lerp_inside(vec2(0.915, 0.38)),
        );
        let floor = Ground {
            painter,
            corners: [
                back.left_bottom(),
                back.right_bottom(),
                front.right_bottom(),
                front.left_bottom(),
            ],
        };
        paint_walls(painter, front, back);
        floor.fill(0xe6d9b8);
        paint_flyers(painter, back, time, is_posing, services);

        let mut chosen = None;
        let corners = [
            ([0.015, 0.015], [0.49, 0.45]),
            ([0.51, 0.015], [0.985, 0.45]),
            ([0.015, 0.49], [0.49, 0.98]),
            ([0.51, 0.49], [0.985, 0.98]),
        ];
        let mut labels = Vec::new();
        for (index, (entry, (from, to))) in self.packs.entries.iter().zip(corners).enumerate() {
            let Some(game) = entry.game else { continue };
            let ground = floor.part(from, to);
            (game.place.ground)(&ground);
            let won = entry.won(&services.storage.progress);
            let mut name = format!(
                "{}: {}",
                entry.title(),
                tr!("levels-won", won = won, levels = entry.pack.levels.len())
            );
            let next = paint_ornaments(&ground, entry, &game.place, time, is_posing, services);
            let mut sign = entry.title();
            if let Some((chapter, progress)) = next {
                let title = entry.pack.levels[entry.chapters[chapter].start]
                    .chapter_in(i18n::language().tag());
                name = format!(
                    "{name}. {}",
                    tr!(
                        "box-next",
                        chapter = title,
                        stars = progress.stars,
                        needed = progress.needed
                    )
                );
                if rect.width() >= 600.0 {
                    sign = format!("{sign} · {title}");
                }
                let (x, y) = SPOTS[chapter % SPOTS.len()];
                labels.push((
                    ground.at(x, y) + vec2(0.0, 9.0),
                    format!("★ {} / {}", progress.stars, progress.needed),
                    GOLD,
                ));
            }
            let area = Rect::from_min_max(
                pos2(ground.at(0.0, 0.5).x, ground.corners[0].y),
                pos2(ground.at(1.0, 0.5).x, ground.corners[2].y),
            );
            let response =
                widgets::clickable(ui, area, ui.scope_id().with(("corner", index)), || {
                    name.clone()
                });
            let is_lit = !is_posing && (response.hovered() || response.has_focus());
            if is_lit {
                painter.add(Shape::closed_line(
                    ground.corners.to_vec(),
                    (3.0, Palette::of(ui.ctx()).accent),
                ));
            }
            if response.gained_focus() {
                response.scroll_to_me(None);
            }
            labels.push((ground.at(0.5, 1.0), sign, Color32::WHITE));
            chosen = chosen
                .or(response.on_hover_text(name).clicked().then_some(Destination::Pack(index)));
        }
        paint_glass(painter, front, back, plinth);
        for (at, text, fill) in labels.into_iter().filter(|_| !is_posing) {
            label(painter, at, &text, fill, rect.width());
        }
        self.glass_box.picture.capture(rect.expand(2.0).intersect(ui.clip_rect()), services);
        chosen
    }
}

/// A few words on a plate, in letters that suit a box of this `width`.
fn label(painter: &Painter, centre: Pos2, text: &str, fill: Color32, width: f32) {
    let size = (width / 60.0).clamp(11.0, 15.0).round();
    let plate = painter.add(Shape::Noop);
    let words = TextLine::new(text, bold(size), rgb(0x24303a), width).paint(
        painter,
        centre,
        Align2::CENTER_CENTER,
    );
    painter.set(plate, Shape::rect_filled(words.expand2(vec2(0.55, 0.16) * size), size, fill));
}

/// Paints what a game's chapters have earned, and the outline of the next. Gives that chapter.
fn paint_ornaments(
    ground: &Ground<'_>,
    entry: &PackEntry,
    place: &Place,
    time: f32,
    is_posing: bool,
    services: &Services,
) -> Option<(usize, ChapterProgress)> {
    let mut chapters: Vec<_> = chapters(entry, services).enumerate().collect();
    let next = chapters.iter().copied().find(|(_, progress)| !progress.has_ornament());
    let scale = if chapters.len() < 6 { 1.3 } else { 1.0 };
    chapters.sort_by_key(|&(chapter, _)| (SPOTS[chapter % SPOTS.len()].1 * 100.0) as u8);
    for (chapter, progress) in chapters {
        let (x, y) = SPOTS[chapter % SPOTS.len()];
        let (foot, size, painter) = (ground.at(x, y), scale * ground.unit(y), ground.painter);
        let mut rect = place::standing_on(foot, size);
        let levels = entry.chapters[chapter].clone();
        let mosaic =
            place.mosaic.as_ref().filter(|it| (it.holds)(&entry.pack.levels[levels.start].board));
        let sprite = if mosaic.is_some() {
            Sprite::BLOCK
        } else {
            place.ornaments[chapter % place.ornaments.len()]
        };
        if !progress.has_ornament() {
            if !is_posing && next.is_some_and(|(next, _)| next == chapter) {
                sprite.paint_outline(
                    painter,
                    rect,
                    Palette::of(painter.ctx()).text.gamma_multiply(0.75),
                );
            }
            continue;
        }
        place::shadow(painter, foot, size);
        let cleared =
            levels.rev().find(|&index| entry.stars(index, &services.storage.progress) > 0);
        if let Some((mosaic, index)) = mosaic.zip(cleared) {
            let frame = rect.shrink(size * 0.05);
            painter.rect(
                frame,
                3.0,
                rgb(0xf6f1e4),
                (size * 0.05, rgb(0xb07d46)),
                StrokeKind::Inside,
            );
            (mosaic.paint)(painter, frame.shrink(size * 0.09), &entry.pack.levels[index].board);
        } else {
            rect.min.y += size * 0.025 * (3.0 * time + 2.0 * chapter as f32).sin();
            sprite.paint(painter, rect, Color32::WHITE);
        }
        for (across, flower) in
            [(-0.3, Sprite::DAISY), (0.02, Sprite::BLOSSOM), (0.32, Sprite::DAISY)]
                .into_iter()
                .filter(|_| progress.is_won)
        {
            let centre = foot + vec2(across, 0.04 - 0.12 * across.abs()) * size;
            flower.paint(
                painter,
                Rect::from_center_size(centre, Vec2::splat(size * 0.19)),
                Color32::WHITE,
            );
        }
    }
    next
}

fn paint_flyers(painter: &Painter, sky: Rect, time: f32, is_posing: bool, services: &Services) {
    let streak = streak(services);
    let earned = streak_ornaments(streak.longest);
    let size = (sky.height() * 0.34).min(sky.width() * 0.1);
    for (index, (sprite, x, y)) in
        FLYERS.into_iter().enumerate().take(earned + usize::from(!is_posing))
    {
        let rect = Rect::from_center_size(sky.lerp_inside(vec2(x, y)), Vec2::splat(size));
        if index < earned {
            let angle = 1.6 * time + 2.0 * index as f32;
            sprite.paint(
                painter,
                rect.translate(vec2(0.25 * angle.sin(), 0.1 * (2.0 * angle).sin()) * size),
                Color32::WHITE,
            );
        } else {
            sprite.paint_outline(
                painter,
                rect,
                Palette::of(painter.ctx()).text.gamma_multiply(0.6),
            );
            let text = tr!("box-streak", days = streak.current, needed = STREAK_DAYS[index]);
            label(painter, rect.center_bottom() + vec2(0.0, 9.0), &text, GOLD, sky.width());
        }
    }
}

/// The panes at the sides and above, and the landscape on the back wall.
fn paint_walls(painter: &Painter, front: Rect, back: Rect) {
    painter.rect_filled(front, 8.0, place::daylight(painter, 0xd8eef4));
    let sky = Scenery {
        painter: &painter.with_clip_rect(back),
        rect: back,
        chapter: 1,
        ornament: Sprite::TREE,
    };
    sky.sky([0x9fd6f4, 0xf6f8e4]);
    sky.hills(0, 0.72, 0.07, [0xb9d9d4, 0xdcecdc]);
    sky.hills(1, 0.88, 0.05, [0xa6d294, 0xbfe0a4]);
}

/// The edges of the panes, the light on the front one, and the wooden base.
fn paint_glass(painter: &Painter, front: Rect, back: Rect, plinth: Rect) {
    let corners =
        |rect: Rect| [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()];
    let edge = Stroke::new(1.5, Color32::from_white_alpha(130));
    for (near, far) in corners(front.shrink(2.0)).into_iter().zip(corners(back)) {
        painter.line_segment([near, far], edge);
    }
    painter.line(
        vec![back.left_bottom(), back.left_top(), back.right_top(), back.right_bottom()],
        edge,
    );
    for (from, to) in [(0.2, 0.29), (0.315, 0.335)] {
        let glare = [(from, 0.0), (to, 0.0), (0.0, to * 2.2), (0.0, from * 2.2)]
            .map(|(x, y)| front.lerp_inside(vec2(x, y)));
        painter.add(Shape::convex_polygon(
            glare.to_vec(),
            Color32::from_white_alpha(if painter.ctx().theme() == egui::Theme::Dark {
                10
            } else {
                40
            }),
            Stroke::NONE,
        ));
    }
    painter.rect_stroke(
        front.with_max_y(plinth.center().y),
        8.0,
        (3.0, rgb(0x9cc7d2)),
        StrokeKind::Inside,
    );
    painter.rect_filled(plinth, 6.0, rgb(0x8c5a2a));
    painter.rect_filled(
        plinth.with_max_y(plinth.top() + plinth.height() * 0.3),
        4.0,
        rgb(0xb07d46),
    );
}
