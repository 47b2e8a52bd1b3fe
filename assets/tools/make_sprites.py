"""Renders the pictures in assets/art. Needs Pillow, rsvg-convert and npm's @iconify-json/noto.

Usage: make_sprites.py PATH/TO/@iconify-json/noto/icons.json
"""

import io
import json
import subprocess
import sys
from pathlib import Path

from PIL import Image, ImageChops, ImageFilter

ART: Path = Path(__file__).resolve().parent.parent / "art"
COLUMNS: int = 9
# Some graphics drivers take no picture with a side over 2048 pixels.
CELLS: tuple[int, ...] = (32, 64, 128, 192)
# An empty rim keeps a sprite's neighbours from bleeding in when it is scaled.
RIM: float = 1 / 32

# The order is that of `Sprite` in app/src/ui/sprites.rs. The kinds of Triples start at the strawberry.
SPRITES: list[str] = """
    tile block circle square triangle cross star rock well black-stone white-stone
    deciduous-tree seedling ice package trophy
    strawberry lemon grapes watermelon kiwi-fruit cherries banana peach
    pineapple blueberries green-apple tangerine coconut avocado olive pear
    carrot eggplant ear-of-corn broccoli mushroom chestnut hot-pepper garlic
    spring cherry-blossom cactus crate frost hourglass-not-done
    tulip fountain evergreen-tree duck sunflower palm-tree rose hedgehog house-with-garden blossom
    snowman-without-snow penguin sled gem-stone seal castle lantern tanabata-tree teapot
    japanese-castle stall basket ewe honey-pot rooster pie tractor butterfly bird kite balloon
    sun-with-face ringed-planet
    front-facing-baby-chick rabbit-face panda fox owl dragon-face
""".split()


def source(name: str, emoji: dict[str, dict[str, str]]) -> str:
    drawn = ART / "drawn" / f"{name}.svg"
    if drawn.exists():
        return drawn.read_text()
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 128 128">{emoji[name]["body"]}</svg>'


def render(svg: str, pixels: int) -> Image.Image:
    command = ["rsvg-convert", "--width", str(pixels), "--height", str(pixels)]
    png = subprocess.run(command, input=svg.encode(), capture_output=True, check=True).stdout
    return Image.open(io.BytesIO(png))


def sprite(name: str, emoji: dict[str, dict[str, str]], pixels: int) -> Image.Image:
    picture = render(source(name, emoji), pixels).convert("RGBA")
    if (ART / "drawn" / f"{name}.svg").exists():
        return picture
    # The emoji are nearly flat, so five bits a channel look the same and take a third less room.
    return picture.point(lambda value: value & 0xF8 | value >> 5)


def outlines(sheet: Image.Image) -> Image.Image:
    """The sheet's silhouettes in white: a solid edge around a faint inside."""
    alpha = sheet.getchannel("A")
    edge = ImageChops.subtract(alpha, alpha.filter(ImageFilter.MinFilter(5)))
    shade = ImageChops.lighter(edge, alpha.point(lambda value: value // 4)).point(lambda value: value // 51 * 51)
    return Image.merge("LA", (Image.new("L", sheet.size, 255), shade))


def main() -> None:
    emoji = json.loads(Path(sys.argv[1]).read_text())["icons"]
    for cell in CELLS:
        rim = int(cell * RIM)
        sheet = Image.new("RGBA", (COLUMNS * cell, -(-len(SPRITES) // COLUMNS) * cell))
        for index, name in enumerate(SPRITES):
            row, column = divmod(index, COLUMNS)
            sheet.paste(sprite(name, emoji, cell - 2 * rim), (column * cell + rim, row * cell + rim))
        sheet.save(ART / f"sprites-{cell}.png", optimize=True)
        if cell == 128:
            outlines(sheet).save(ART / "outlines.png", optimize=True)
    render(source("icon", emoji), 256).save(ART / "icon.png", optimize=True)
    large = render(source("icon", emoji), 1024)
    large.save(ART / "icon.ico")
    large.save(ART / "icon.icns")


if __name__ == "__main__":
    main()
