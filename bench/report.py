"""The results as a Markdown table and an SVG chart, and their place in a page."""

import importlib.metadata
import re
import statistics
import subprocess
import sys
from collections import Counter
from html import escape
from pathlib import Path

from race import CONVC, CONVC_ALONE, PEERS, Result, Settings

RATIO_CAP = 4.0  # so that one outlier cannot carry the mean
BASELINE = "ONNX Runtime"


def cpu_name() -> str:
    text = subprocess.run(["lscpu"], env={"LC_ALL": "C"}, capture_output=True, text=True, check=True).stdout
    facts = {
        key.strip(): value.strip() for key, _, value in (line.partition(":") for line in text.splitlines())
    }
    # A virtual machine may hide all but these numbers.
    numbers = ", ".join(f"{key.lower()} {facts[key]}" for key in ("CPU family", "Model") if key in facts)
    return f"{facts['Model name']} ({numbers})"


def speedup(result: Result, peers: list[str]) -> float | None:
    """How many times as fast as the fastest of these peers convc is."""
    times = [result.seconds[peer] for peer in peers if peer in result.seconds]
    return min(times) / result.seconds[CONVC] if times and CONVC in result.seconds else None


def mean_speedup(results: list[Result], peers: list[str]) -> float | None:
    ratios = [min(ratio, RATIO_CAP) for result in results if (ratio := speedup(result, peers))]
    return statistics.geometric_mean(ratios) if ratios else None


def microseconds(seconds: float | None) -> str:
    if seconds is None:
        return "-"
    return f"{seconds * 1e6:,.1f}" if seconds < 1e-4 else f"{seconds * 1e6:,.0f}"


def times(ratio: float | None) -> str:
    return "-" if ratio is None else f"{ratio:.2f}x"


def markdown_table(rows: list[list[str]]) -> str:
    """The first row is the heading. Columns are padded, so that the table also reads well on a terminal."""
    rows = [[cell.replace("|", "\\|") for cell in row] for row in rows]
    widths = [max(3, *map(len, column)) for column in zip(*rows, strict=True)]
    rule = ["-" * widths[0], *("-" * (width - 1) + ":" for width in widths[1:])]

    def line(row: list[str]) -> str:
        cells = [row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]
        return f"| {' | '.join(cells)} |\n"

    return "".join(map(line, [rows[0], rule, *rows[1:]]))


def caption(settings: Settings) -> str:
    peers = [
        f"{name} {importlib.metadata.version(PEERS[name])}" for name in settings.engines if name in PEERS
    ]
    threads = "one thread" if settings.threads == 1 else f"{settings.threads} threads"
    return (
        f"Microseconds for each call, the median of {settings.rounds} rounds, on {threads} of {cpu_name()}.\n"
        f"convc's target is `{settings.compiler.target}`. Peers: {', '.join(peers) or 'none'}.\n"
    )


def notes(results: list[Result], engines: list[str]) -> str:
    lines = []
    for engine in engines:
        timed = [result for result in results if engine in result.seconds]
        if not timed:
            continue
        error = max(result.errors[engine] for result in timed)
        line = f"{engine}: errors of up to {error:.1e} of the largest output."
        if any(overheads := [result.overheads[engine] for result in timed]):
            line += (
                f" Called through Python, so the time of an empty network ({microseconds(min(overheads))}"
                f" to {microseconds(max(overheads))} microseconds) is subtracted, in its favour."
            )
        if forms := Counter(result.forms[engine] for result in timed if engine in result.forms):
            line += f" Fastest as {', '.join(f'{form} on {count}' for form, count in forms.most_common())}."
        lines.append(line)
    for engine in engines:
        if missing := [result.network for result in results if engine in result.failures]:
            lines.append(f"{engine} did not load, or gave a wrong output, on {', '.join(missing)}.")
    return "".join(f"- {line}\n" for line in lines)


def table(results: list[Result], settings: Settings) -> str:
    engines = settings.engines
    ratios = {"Over the fastest peer": list(PEERS), f"Over {BASELINE}": [BASELINE]}
    if CONVC_ALONE in engines:
        ratios["Over one thread"] = [CONVC_ALONE]
    groups = ratios.values()
    rows = [["Network", *engines, *ratios]]
    for result in results:
        measured = [microseconds(result.seconds.get(engine)) for engine in engines]
        rows.append([result.network, *measured, *(times(speedup(result, peers)) for peers in groups)])
    means = [times(mean_speedup(results, peers)) for peers in groups]
    rows.append([f"Geometric mean, capped at {RATIO_CAP:g}", *[""] * len(engines), *means])
    if shares := [f"{result.weight_share:.1%}" for result in results if result.weight_share is not None]:
        for row, cell in zip(rows, ["Weights, of the float model", *shares, ""], strict=True):
            row.append(cell)
    return f"{caption(settings)}\n{markdown_table(rows)}\n{notes(results, engines)}"


def chart(results: list[Result]) -> str:
    """A bar for each network: convc's speed over the fastest peer's."""
    bars = [(result.network, ratio) for result in results if (ratio := speedup(result, list(PEERS)))]
    bars.sort(key=lambda bar: -bar[1])
    left, top, row, unit = 170, 40, 22, 120
    width, bottom = left + unit * RATIO_CAP + 70, top + row * len(bars)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {bottom + 30}" width="{width:g}"'
        ' font-family="sans-serif" font-size="13" fill="#222">',
        '<rect width="100%" height="100%" fill="white"/>',
        f'<text x="{left}" y="22" font-weight="bold">Speed of convc over the fastest peer</text>',
    ]
    for tick in range(int(RATIO_CAP) + 1):
        x = left + unit * tick
        parts.append(f'<path d="M{x} {top - 4}V{bottom}" stroke="{"#222" if tick == 1 else "#ddd"}"/>')
        parts.append(f'<text x="{x}" y="{bottom + 18}" text-anchor="middle">{tick}x</text>')
    for index, (network, ratio) in enumerate(bars):
        y, length = top + row * index, unit * min(ratio, RATIO_CAP)
        colour = "#2b6cb0" if ratio >= 1 else "#c05621"
        parts.append(f'<text x="{left - 8}" y="{y + 12}" text-anchor="end">{escape(network)}</text>')
        parts.append(f'<rect x="{left}" y="{y}" width="{length:.1f}" height="16" fill="{colour}"/>')
        parts.append(f'<text x="{left + length + 6:.1f}" y="{y + 12}">{times(ratio)}</text>')
    return "\n".join([*parts, "</svg>\n"])


class Section:
    """What stands between `<!-- bench NAME -->` and `<!-- end bench NAME -->` in a page."""

    def __init__(self, page: Path, name: str) -> None:
        self._page = page
        self._chart = page.with_name(f"{page.stem}-{name}.svg")
        self._start, self._end = f"<!-- bench {name} -->", f"<!-- end bench {name} -->"
        self._pattern = re.compile(f"{re.escape(self._start)}.*?{re.escape(self._end)}", re.DOTALL)
        if not page.exists() or not self._pattern.search(page.read_text()):
            sys.exit(f"{page} needs the lines {self._start} and {self._end}")

    def write(self, results: list[Result], settings: Settings) -> None:
        self._chart.write_text(chart(results))
        picture = f"![convc's speed over the fastest peer]({self._chart.name})"
        section = f"{self._start}\n{picture}\n\n{table(results, settings)}{self._end}"
        self._page.write_text(self._pattern.sub(lambda _: section, self._page.read_text()))
