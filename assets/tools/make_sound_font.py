"""Cuts the instruments that the scores use out of a General MIDI sound font. Needs FluidSynth.

Each instrument is recorded at one or two pitches, which keeps it small enough for a published page.

Usage: make_sound_font.py PATH/TO/FluidR3_GM.sf2
"""

import array
import math
import struct
import subprocess
import sys
import tempfile
from pathlib import Path

TARGET: Path = Path(__file__).resolve().parent.parent / "music" / "instruments.sf2"
RATE: int = 22050
# Each with its General MIDI program, the seconds kept, its release in seconds, and the keys recorded.
INSTRUMENTS: dict[str, tuple[int, float, float, tuple[int, ...]]] = {
    "flute": (73, 1.7, 0.3, (76,)),
    "harp": (46, 1.4, 1.5, (57, 71)),
    "guitar": (24, 1.2, 0.7, (57, 69)),
    "vibraphone": (11, 1.6, 1.2, (76,)),
    "marimba": (12, 0.6, 0.5, (62, 76)),
    "koto": (107, 1.4, 1.8, (55, 69)),
    "pizzicato": (45, 0.5, 0.4, (62,)),
    "bass": (32, 1.1, 0.3, (43,)),
}
# The numbers of the generators, in the SoundFont 2 specification.
RELEASE, INSTRUMENT, KEY_RANGE, SAMPLE = 38, 41, 43, 53


def record(font: str, program: int, key: int, seconds: float) -> bytes:
    """One dry note that fades to silence. Its lowest bits are cleared, so that it compresses."""
    events = bytes([0, 0xC0, program, 0, 0x90, key, 90, 0x87, 0, 0x80, key, 0, 0, 0xFF, 0x2F, 0])
    midi = struct.pack(">4sIHHH4sI", b"MThd", 6, 0, 1, 96, b"MTrk", len(events)) + events
    with tempfile.TemporaryDirectory() as folder:
        score, sound = Path(folder, "note.mid"), Path(folder, "note.raw")
        score.write_bytes(midi)
        options = f"-niq -R 0 -C 0 -r {RATE} -O float -T raw -F".split()
        subprocess.run(["fluidsynth", *options, sound, font, score], check=True)
        stereo = array.array("f", sound.read_bytes())
    mono = [left + right for left, right in zip(stereo[::2], stereo[1::2])][: int(seconds * RATE)]
    scale = 30000 / max(map(abs, mono))
    faded = (value * scale * min(1, 2.5 * (1 - at / len(mono))) ** 2 for at, value in enumerate(mono))
    return array.array("h", (32 * round(value / 32) for value in faded)).tobytes()


def chunk(name: bytes, *parts: bytes) -> bytes:
    body = b"".join(parts)
    return name + struct.pack("<I", len(body)) + body


def pairs(values: list[tuple[int, int]]) -> bytes:
    return b"".join(struct.pack("<HH", first, second & 0xFFFF) for first, second in values)


def main() -> None:
    waves = samples = instruments = presets = b""
    generators: list[tuple[int, int]] = []
    zones = 0
    for number, (name, (program, seconds, release, keys)) in enumerate(INSTRUMENTS.items()):
        presets += struct.pack("<20sHHH12x", name.encode(), number, 0, number)
        instruments += struct.pack("<20sH", name.encode(), zones)
        splits = [0, *((low + high) // 2 for low, high in zip(keys, keys[1:])), 128]
        for key, low, high in zip(keys, splits, splits[1:]):
            start = len(waves) // 2
            waves += record(sys.argv[1], program, key, seconds)
            end = len(waves) // 2
            waves += bytes(92)
            samples += struct.pack("<20s5IBbHH", name.encode(), start, end, start, end, RATE, key, 0, 0, 1)
            timecents = round(1200 * math.log2(release))
            generators += [(KEY_RANGE, low | (high - 1) << 8), (RELEASE, timecents), (SAMPLE, zones)]
            zones += 1
    count = len(INSTRUMENTS)
    # Each table ends with one more record than it has entries.
    tables = {
        b"phdr": presets + struct.pack("<20sHHH12x", b"EOP", 0, 0, count),
        b"pbag": pairs([(number, 0) for number in range(count + 1)]),
        b"pmod": bytes(10),
        b"pgen": pairs([(INSTRUMENT, number) for number in range(count)] + [(0, 0)]),
        b"inst": instruments + struct.pack("<20sH", b"EOI", zones),
        b"ibag": pairs([(3 * zone, 0) for zone in range(zones + 1)]),
        b"imod": bytes(10),
        b"igen": pairs(generators + [(0, 0)]),
        b"shdr": samples + bytes(46),
    }
    about = chunk(b"ifil", pairs([(2, 1)])), chunk(b"isng", b"EMU8000\0"), chunk(b"INAM", b"From Fluid R3\0")
    lists = (b"INFO", *about), (b"sdta", chunk(b"smpl", waves)), (b"pdta", *map(chunk, tables, tables.values()))
    TARGET.write_bytes(chunk(b"RIFF", b"sfbk", *(chunk(b"LIST", *parts) for parts in lists)))


if __name__ == "__main__":
    main()
