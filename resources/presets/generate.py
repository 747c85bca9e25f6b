"""Writes the presets' illustrative tables. Every number is made up: a plausible formula, plus noise.

The headings are in io/prediction/presets.cpp, where they are translated.
"""
import math
import random
from pathlib import Path

rng = random.Random(7)


def write(name, rows, first=1, step=1):
    lines = [",".join(f"{value:g}" for value in [first + step * index, *row]) for index, row in enumerate(rows)]
    (Path(__file__).parent / f"{name}.csv").write_text("\n".join(["# Illustrative: made up", *lines, ""]))


def design(count, ranges, checks=2):
    """A Latin hypercube, then check rows from the middle of each (low, high, decimals)."""
    columns = [rng.sample([level / (count - 1) for level in range(count)], count)
               + [rng.uniform(0.25, 0.75) for _ in range(checks)] for _ in ranges]
    return [[round(low + share * (high - low), decimals) for share, (low, high, decimals) in zip(row, ranges)]
            for row in zip(*columns)]


def noisy(value, share, decimals):
    return round(value * rng.gauss(1, share), decimals)


write("coating", [[d, v, t, f, u, n, noisy(150 * (f / 400) ** 0.6 * (3 / v) ** 0.5 * (u / 70) ** 0.1 * (t / 210) ** 0.2, 0.005, 0),
                   noisy(3 * (n / 60) ** 0.7 * (3 / v) ** 0.4 * (600 / d) ** 0.1, 0.005, 2)]
                  for d, v, t, f, u, n in design(8, [(450, 750, -1), (2.4, 3.6, 1), (195, 225, 0), (320, 480, -1), (60, 80, 0), (48, 72, 0)])])

write("gas", [[h, m, w, a, noisy(4.2 * (w / 3.5) * (a / 2200) ** 0.7 * (m / 3.5) ** 0.25 * (h / 520) ** 0.3, 0.01, 2)]
              for h, m, w, a in design(12, [(410, 640, 0), (1.9, 6.4, 1), (1.9, 5.1, 2), (1500, 3400, -1)])])

moisture = []
for water, depth, heat, density in design(1920, [(6, 18, 2), (10, 25, 1), (5, 35, 1), (0.8, 1.0, 3)], 60):
    mass = depth * density
    moisture.append([noisy(mass * (0.08 + 0.012 * water ** 1.4) * (1 - 0.006 * (heat - 20)), 0.01, 2),
                     noisy(mass * (7 + 0.55 * water) * (1 - 0.002 * (heat - 20)), 0.01, 1), depth, heat, density, water])
write("moisture-4", [row[:4] + row[5:] for row in moisture])
write("moisture-5", moisture)

write("soil", [[c, f, t, noisy(0.11 * c ** 0.95 * (1 + 0.015 * f) * math.log(t + 1) / 2.5, 0.015, 2)]
               for c, f, t in design(10, [(6, 15, 0), (0, 18, 0), (7, 60, 0)])])

weights = [rng.uniform(1, 5) for _ in range(17)]
security = []
for level in [0.25, 0.9, 0.5, 0.7, 0.35, 0.8, 0.6, 0.45, 0.85, 0.3, 0.55, 0.75]:
    scores = [round(min(1, max(0, rng.gauss(level, 0.08))), 2) for _ in weights]
    security.append([*scores, round(sum(w * s for w, s in zip(weights, scores)) / sum(weights), 3)])
write("security", security)

gust, wind = 0, []
for second in range(400):
    gust = 0.7 * gust + rng.gauss(0, 0.1)
    wind.append([round(3.2 + 0.9 * math.sin(second / 4.5) + 0.5 * math.sin(second / 1.9) + gust, 2)])
write("wind", wind, first=0, step=10)
