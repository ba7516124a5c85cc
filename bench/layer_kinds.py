"""Where a network's time goes, by kind of layer: convc's profile beside ONNX Runtime's."""

import json
import statistics
import tempfile
from collections import defaultdict
from pathlib import Path

from cases import Case
from engines.base import run_tool
from engines.onnxruntime_engine import OnnxRuntime
from race import CONVC, Settings
from report import BASELINE, markdown_table, microseconds, times

PROFILED_RUNS = 50
LAYOUT = "(layout)"
# ONNX Runtime's optimiser swaps operators for others, so both sides count under one name for each family.
FAMILIES = {
    "Conv": ["FusedConv", "com.microsoft.FusedConv", "NhwcFusedConv"],
    "Gemm": ["FusedGemm", "MatMul", "FusedMatMul"],
    LAYOUT: ["", "ReorderInput", "ReorderOutput", "Transpose"],  # convc's copies and borders have no kind
}


def family(kind: str) -> str:
    return next((name for name, members in FAMILIES.items() if kind in members), kind)


def convc_kinds(case: Case, settings: Settings) -> dict[str, float]:
    command = [*settings.compiler.command("bench", case, settings.threads), "--profile", "--json"]
    seconds: dict[str, float] = defaultdict(float)
    for call in json.loads(run_tool(command))["profile"]["calls"]:
        seconds[family(call["kind"])] += call["microseconds"] * 1e-6
    return seconds


def onnxruntime_kinds(case: Case, settings: Settings) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        engine = OnnxRuntime(case, settings.threads, Path(folder) / "profile")
        engine.repeat(PROFILED_RUNS)
        engine.close()
        events = json.loads(next(Path(folder).iterdir()).read_text())

    durations: dict[tuple[str, str], list[int]] = defaultdict(list)
    for event in events:
        if event["name"].endswith("_kernel_time"):
            durations[event["args"]["op_name"], event["name"]].append(event["dur"])
    seconds: dict[str, float] = defaultdict(float)
    for (operator, _), samples in durations.items():
        seconds[family(operator)] += statistics.median(samples) * 1e-6
    return seconds


def compare_kinds(case: Case, settings: Settings) -> str:
    ours, theirs = convc_kinds(case, settings), onnxruntime_kinds(case, settings)

    def row(kind: str, our: float | None, their: float | None) -> list[str]:
        return [kind, microseconds(our), microseconds(their), times(their / our if our and their else None)]

    kinds = sorted(ours.keys() | theirs.keys(), key=lambda kind: (-ours.get(kind, 0), kind))
    rows = [row(kind, ours.get(kind), theirs.get(kind)) for kind in kinds]
    total = row("Total", sum(ours.values()), sum(theirs.values()))
    return markdown_table([[case.name, CONVC, BASELINE, f"Over {BASELINE}"], *rows, total])
