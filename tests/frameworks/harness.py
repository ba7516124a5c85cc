"""Holds `convc run` on an exported model to the output of the framework that it came from."""

import argparse
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

BACKENDS = ("reference", "llvm", "cpp")


@dataclass
class Case:
    model: Path
    x: NDArray[np.generic]
    want: NDArray[np.float64]
    # For another input. Seeded weights can drown the input, and then a match would show little.
    other_output: NDArray[np.float64]


def run_convc(convc: Path, case: Case, backend: str) -> NDArray[np.float32]:
    x, y = case.model.with_suffix(".x.npy"), case.model.with_suffix(".y.npy")
    np.save(x, case.x)
    y.unlink(missing_ok=True)
    subprocess.run(
        [convc, "run", case.model, "--input", x, "--output", y, "--backend", backend],
        check=True,
        stdout=subprocess.DEVNULL,
    )
    return np.load(y)


def matches(convc: Path, case: Case, backend: str) -> bool:
    limit = 1e-4 * np.abs(case.want).max() + 1e-6
    if np.abs(case.other_output - case.want).max() < 100 * limit:
        sys.exit(f"{case.model.stem}: the output hardly depends on the input")
    got = run_convc(convc, case, backend)
    error = np.abs(got - case.want).max() if got.shape == case.want.shape else np.inf
    passed = bool(error <= limit)
    verdict = "ok" if passed else "FAILED"
    print(f"{case.model.stem:40} {backend:10} error {error:.1e}, limit {limit:.1e}: {verdict}", flush=True)
    return passed


def main(names: Iterable[str], export: Callable[[str, Path], Iterator[Case]]) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("convc", type=Path, help="the executable")
    parser.add_argument("folder", type=Path, help="receives the exported models")
    parser.add_argument("networks", nargs="*", default=list(names))
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    results = [
        matches(arguments.convc, case, backend)
        for name in arguments.networks
        for case in export(name, arguments.folder)
        for backend in BACKENDS
    ]
    sys.exit(0 if all(results) else 1)
