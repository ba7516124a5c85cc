"""Holds every version of every operator in docs/onnx.md to ONNX Runtime and to ONNX's own evaluator.

The two differ here and there, so a result passes if it matches either.
"""
# ruff: noqa: ANN001, ANN201

import argparse
import re
import subprocess
import sys
import tempfile
import warnings
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
from onnx.reference import ReferenceEvaluator
from random_nodes import draw_node

OLDEST_OPSET = 6
NOT_DRAWN = re.compile("Constant$|If$|Quantize|DynamicQuantize|QLinear|.*Integer")  # tested elsewhere


def documented_schemas() -> Iterator[onnx.defs.OpSchema]:
    page = (Path(__file__).parents[2] / "docs/onnx.md").read_text()
    section = page.split("## Operators")[1].split("\n#")[0]
    names = {
        name for cell in re.findall(r"^\|([^|]*)", section, re.M) for name in re.findall(r"`(\w+)`", cell)
    }
    schemas = onnx.defs.get_all_schemas_with_history()
    for schema in sorted(schemas, key=lambda schema: (schema.name, schema.since_version)):
        if schema.domain or schema.name not in names or NOT_DRAWN.match(schema.name):
            continue
        in_force = onnx.defs.get_schema(schema.name, max(schema.since_version, OLDEST_OPSET))
        if in_force.since_version == schema.since_version:
            yield schema


def run_runtime(model, feeds):
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.log_severity_level = 4
    return onnxruntime.InferenceSession(model.SerializeToString(), options).run(None, feeds)


def run_evaluator(model, feeds):
    return ReferenceEvaluator(model).run(None, feeds)


def peer_answers(model, feeds):
    answers = {}
    for name, run in {"runtime": run_runtime, "evaluator": run_evaluator}.items():
        try:
            answers[name] = run(model, feeds)
        except Exception:  # each lacks some versions, and has exceptions of its own for that
            continue
    return answers


def run_convc(convc, model, feeds, folder):
    """The outputs, or the error's text."""
    onnx.save(model, folder / "net.onnx")
    command = [convc, "run", folder / "net.onnx", "--backend", "reference"]
    for name, tensor in feeds.items():
        np.save(folder / f"{name}.npy", tensor)
        command += ["--input", folder / f"{name}.npy"]
    outputs = [folder / f"{output.name}.npy" for output in model.graph.output]
    for output in outputs:
        command += ["--output", f"{output.stem}={output}"]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    return result.stderr if result.returncode else [np.load(output) for output in outputs]


def is_close(got, want):
    want = np.asarray(want, np.float64)
    scale = np.abs(want[np.abs(want) < 1e30]).max(initial=0)
    return got.shape == want.shape and np.allclose(got, want, 1e-6, 1e-4 * scale + 1e-6, equal_nan=True)


def judge(convc, draw, folder) -> str:
    model = draw.model()
    feeds = {"in0": draw.inputs[0]} if model.graph.input else {}
    answers = peer_answers(model, feeds)
    if (draw.schema.name, draw.opset) == ("AveragePool", OLDEST_OPSET):
        answers.pop("evaluator", None)  # it counts the padding, against the specification
    if not answers:
        return "no peer runs it"
    got = run_convc(convc, model, feeds, folder)
    if isinstance(got, str):
        return "FAILED: " + got.splitlines()[0]
    differing = [name for name, want in answers.items() if not all(map(is_close, got, want))]
    if len(differing) == len(answers):
        return "FAILED: differs from the " + " and the ".join(differing)
    return f"only the {differing[0]} differs" if differing else "matches"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("convc", type=Path, help="the executable")
    parser.add_argument("operators", nargs="*", help="default: all")
    parser.add_argument(
        "--draws", type=int, default=4, help="for each version, and for each of its attributes"
    )
    arguments = parser.parse_args()
    warnings.simplefilter("ignore")
    verdicts: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as folder:
        for schema in documented_schemas():
            if arguments.operators and schema.name not in arguments.operators:
                continue
            for seed in range(arguments.draws * (1 + len(schema.attributes))):
                draw = draw_node(schema, seed)
                verdict = judge(arguments.convc, draw, Path(folder))
                verdicts[verdict.split(":")[0]] += 1
                if verdict != "matches":
                    inputs = [x.tolist() if x.size <= 4 else x.shape for _, x in sorted(draw.inputs.items())]
                    print(f"{schema.name}-{schema.since_version} {draw.attributes} {inputs}: {verdict}")
    print(dict(verdicts))
    sys.exit(1 if verdicts["FAILED"] else 0)


if __name__ == "__main__":
    main()
