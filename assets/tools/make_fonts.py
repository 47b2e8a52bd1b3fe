"""Cuts assets/fonts from Debian's fonts-inter, fonts-noto-cjk and fonts-jetbrains-mono. Needs fontTools."""

import subprocess
from pathlib import Path

FONTS: Path = Path(__file__).resolve().parent.parent / "fonts"
SYSTEM: Path = Path("/usr/share/fonts")
# Latin, Greek, Cyrillic, punctuation, arrows, mathematics, keys, shapes, stars and ticks.
WESTERN: str = "20-17F,370-45F,2000-206F,2070-209F,20AC,2190-21FF,2200-23FF,25A0-25FF,2605-2606,2713,2717,FFFD"
# Of a Noto Sans CJK collection's faces, this one is Simplified Chinese.
SIMPLIFIED: int = 2


def chinese() -> str:
    """All of GB2312, and the box-drawing characters in which a Garden is written."""
    pairs = (bytes([high, low]) for high in range(0xA1, 0xF8) for low in range(0xA1, 0xFF))
    letters = (pair.decode("gb2312", errors="ignore") for pair in pairs)
    return ",".join(f"{ord(letter):X}" for letter in letters if len(letter) == 1) + ",2500-257F,B7,2014,266A"


def cut(source: str, target: str, characters: str, features: str, face: int = -1) -> None:
    options = [f"--unicodes={characters}", f"--layout-features={features}", f"--font-number={face}", "--no-hinting"]
    subprocess.run(["pyftsubset", str(SYSTEM / source), f"--output-file={FONTS / target}", *options], check=True)


def main() -> None:
    for weight in ("Regular", "SemiBold"):
        cut(f"opentype/inter/Inter-{weight}.otf", f"Inter-{weight}.otf", WESTERN, "kern")
    for weight in ("Regular", "Bold"):
        cut(f"opentype/noto/NotoSansCJK-{weight}.ttc", f"NotoSansSC-{weight}.otf", chinese(), "", SIMPLIFIED)
    cut("truetype/jetbrains-mono/JetBrainsMono-Regular.ttf", "JetBrainsMono-Regular.ttf", WESTERN, "")


if __name__ == "__main__":
    main()
