//! Drawing the generator's boards: symmetric creatures and ornaments.

use rand::RngExt;

use crate::random::Random;
use crate::tilt::Square;

/// Shapes are laid out on a square that reaches this far each way from the board's centre.
const REACH: i32 = 100;

struct Canvas {
    rows: Vec<Vec<Square>>,
    width: i32,
    height: i32,
}

impl Canvas {
    /// Shows `paint` each cell's distance from the middle column and its place below the middle row.
    fn paint(&mut self, mut paint: impl FnMut(i32, i32, &mut Square)) {
        for (row, y) in self.rows.iter_mut().zip(0..) {
            for (square, x) in row.iter_mut().zip(0_i32..) {
                let across = (2 * x + 1 - self.width).abs() * REACH / self.width;
                paint(across, (2 * y + 1 - self.height) * REACH / self.height, square);
            }
        }
    }

    /// An oval and its mirror image. With `inside`, it only marks what is already drawn.
    fn oval(&mut self, (x, y): (i32, i32), (wide, tall): (i32, i32), colour: u8, inside: bool) {
        self.paint(|across, down, square| {
            let (dx, dy) = ((across - x) * tall, (down - y) * wide);
            if dx * dx + dy * dy <= (wide * tall).pow(2) && !(inside && *square == Square::Empty) {
                *square = Square::Block(colour);
            }
        });
    }

    /// One cell and its mirror image.
    fn dot(&mut self, x: i32, y: i32, square: Square) {
        let row = &mut self.rows[y as usize];
        (row[x as usize], row[(self.width - 1 - x) as usize]) = (square, square);
    }

    /// A body and head, with ears, arms, feet, a belly, eyes and a mouth.
    fn creature(&mut self, colours: u8, random: &mut Random) {
        let mut between = |low: i32, high: i32| random.random_range(low..=high);
        let ink = |number: i32| (number % i32::from(colours)) as u8 + 1;
        let (head, body) = (between(55, 90), between(45, 80));
        let (face, limbs) = (between(-35, -15), ink(between(1, 3)));
        self.oval((head - between(10, 30), -70), (between(14, 26), between(25, 40)), limbs, false);
        self.oval((body, between(25, 50)), (between(20, 40), between(12, 22)), limbs, false);
        self.oval((between(25, 50), 90), (between(18, 30), 22), ink(between(1, 3)), false);
        self.oval((0, 40), (body, between(40, 52)), ink(between(0, 1) * 3), false);
        self.oval((0, face), (head, between(42, 55)), 1, false);
        self.oval((0, between(45, 60)), (body * 3 / 5, between(18, 30)), ink(2), true);
        let (eyes, eye) = ((head / 2, face - 5), between(16, 22));
        if self.width.min(self.height) >= 11 {
            self.oval(eyes, (eye + 4, eye + 6), ink(2), true);
            self.oval((0, face + 32), (between(10, 28), 9), ink(3), true);
        }
        self.oval(eyes, (eye / 2, eye / 2), ink(1), true);
        // On a small board the oval may miss every cell's centre.
        let (x, y) = ((REACH - eyes.0) * self.width, (REACH + eyes.1) * self.height);
        self.dot(x / (2 * REACH), y / (2 * REACH), Square::Block(ink(1)));
    }

    /// A medallion, the same from every side: rings of colour with a few accents.
    fn ornament(&mut self, colours: u8, random: &mut Random) {
        let rings = ((self.width.min(self.height) + 1) / 2).clamp(2, 7);
        let mut colour = 0;
        let mut next_colour = || {
            colour = (colour + 1 + u8::from(colours > 2 && random.random_ratio(1, 4))) % colours;
            colour + 1
        };
        let inks: Vec<u8> = (0..=rings).map(|_| next_colour()).collect();
        // From a square through an octagon and a diamond to a star.
        let pinch = random.random_range(1..=6);
        let edge = REACH + random.random_range(0..=pinch * 9);
        self.paint(|across, down, square| {
            let (far, near) = (across.max(down.abs()), across.min(down.abs()));
            let radius = far + near * pinch / 4;
            if radius <= edge {
                *square = Square::Block(inks[(radius * rings / edge) as usize]);
            }
        });
        for _ in 0..random.random_range(1..=3) {
            let (x, y) = (random.random_range(0..80), random.random_range(0..80));
            let (size, ink) = (random.random_range(14..28), random.random_range(1..=colours));
            for centre in [(x, y), (x, -y), (y, x), (y, -x)] {
                self.oval(centre, (size, size), ink, true);
            }
        }
    }

    fn count(&self, square: Square) -> usize {
        self.rows.iter().flatten().filter(|&&other| other == square).count()
    }
}

/// Rows that mirror left to right, with at most `stone_pairs` pairs of stones. Unless the board is
/// too small for it, they show all of the colours 1 to `colours`.
pub(super) fn draw(
    (width, height): (usize, usize),
    colours: u8,
    stone_pairs: usize,
    random: &mut Random,
) -> Vec<Vec<Square>> {
    let rows = vec![vec![Square::Empty; width]; height];
    let mut canvas = Canvas { rows, width: width as i32, height: height as i32 };
    if width.min(height) >= 5 && random.random_ratio(2, 3) {
        canvas.creature(colours, random);
    } else {
        canvas.ornament(colours, random);
    }
    let mut anywhere =
        || (random.random_range(0..width as i32), random.random_range(0..height as i32));
    for _ in 0..stone_pairs {
        let (x, y) = anywhere();
        canvas.dot(x, y, Square::Stone);
    }
    // The smallest boards have few symmetric drawings, so a spot of colour adds variety.
    if width * height <= 36 {
        let (x, y) = anywhere();
        canvas.dot(x, y, Square::Block(colours));
    }
    let can_mirror = width.div_ceil(2) * height >= 2 * usize::from(colours);
    for block in (1..=colours).cycle().take(4 * usize::from(colours)).map(Square::Block) {
        if canvas.count(block) == 0 {
            let (x, y) = anywhere();
            if can_mirror {
                canvas.dot(x, y, block);
            } else {
                canvas.rows[y as usize][x as usize] = block;
            }
        }
    }
    canvas.rows
}
