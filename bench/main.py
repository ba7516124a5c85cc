"""Times convc beside other inference engines, after checking each one's outputs. Run it as ./dev bench."""

import argparse
import dataclasses
import json
import sys
from pathlib import Path

from cases import find_cases, load_case, write_zoo
from engines.convc_engine import Compiler
from layer_kinds import compare_kinds
from quantize import NETWORKS, quantize_case
from race import CONVC, CONVC_ALONE, CONVC_CPP, PEERS, Result, Settings, in_new_process, race
from report import Section, microseconds, table
from streaming import compare_streams

ROOT = Path(__file__).resolve().parent.parent
PEER_OPTIONS = {name.lower().replace(" ", ""): name for name in PEERS}
FEWEST_ROUNDS = 9
KINDS_NOTE = """Microseconds. A fused layer counts under its first operator.
ONNX Runtime's profiler adds a few microseconds to each node."""


def absolute_path(text: str) -> Path:
    return Path(text).resolve()


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    option = parser.add_argument
    option("networks", nargs="*", metavar="NETWORK", help="all of them by default")
    source = parser.add_mutually_exclusive_group().add_argument
    source(
        "--cases", type=absolute_path, metavar="DIR", help="a folder of ONNX test cases instead of the zoo"
    )
    source("--real", action="store_true", help="the trained models of the shared folder instead of the zoo")
    source("--draw", type=int, metavar="N", help="the Nth set of untuned networks instead of the zoo")
    option("--int8", action="store_true", help="quantise the networks first; seven of the zoo by default")
    option("--per-channel", action="store_true", help="with --int8: a scale for each filter")
    option("--threads", type=int, default=1, help="for every engine")
    option("--rounds", type=int, default=FEWEST_ROUNDS)
    option("--peers", default=",".join(PEER_OPTIONS), help="default: %(default)s")
    option("--cpp", action="store_true", help="also time convc's C++ output under GCC and Clang")
    option("--target", default="native", help="convc's target; the peers still use all that the CPU has")
    option("--layers", action="store_true", help="time each kind of layer beside ONNX Runtime's instead")
    option(
        "--stream", action="store_true", help="time the steps of a causal network, such as wavenet, instead"
    )
    option(
        "--write", metavar="SECTION", help="put the table and a chart in that section of docs/performance.md"
    )
    option("--json", type=Path, metavar="FILE", help="also save the figures")
    option(
        "--shared",
        type=absolute_path,
        default=ROOT.parent / "shared",
        metavar="DIR",
        help="has the zoo's script",
    )
    option("--build", type=absolute_path, default=ROOT / "build", metavar="DIR", help="has convc")
    option(
        "--cache",
        type=absolute_path,
        default=ROOT / "build" / "bench",
        metavar="DIR",
        help="for converted models",
    )
    arguments = parser.parse_args()

    if arguments.rounds < FEWEST_ROUNDS or arguments.threads < 1:
        parser.error(f"it takes at least {FEWEST_ROUNDS} rounds and one thread")
    if arguments.per_channel and not arguments.int8:
        parser.error("--per-channel goes with --int8")
    if arguments.int8 and not (arguments.networks or arguments.cases or arguments.real or arguments.draw):
        arguments.networks = NETWORKS
    arguments.peers = [peer for peer in arguments.peers.split(",") if peer]
    if unknown := set(arguments.peers) - PEER_OPTIONS.keys():
        parser.error(f"unknown peer {min(unknown)}; the peers are {', '.join(PEER_OPTIONS)}")
    return arguments


def cases_folder(arguments: argparse.Namespace) -> Path:
    if arguments.real:
        return Path(arguments.shared, "cases", "real")
    if arguments.draw:
        from draw import write_draw  # PyTorch takes seconds to import

        return write_draw(arguments.draw, arguments.cache)
    return arguments.cases or write_zoo(arguments.shared / "zoo" / "make_zoo.py", arguments.cache)


def show_progress(result: Result) -> None:
    measured = ", ".join(f"{name} {microseconds(seconds)}" for name, seconds in result.seconds.items())
    print(f"{result.network}: {measured}", file=sys.stderr)
    for name, failure in result.failures.items():
        print(f"{result.network}: no time for {name}: {failure[:300]}", file=sys.stderr)


def main() -> None:
    arguments = parse_arguments()
    section = Section(ROOT / "docs" / "performance.md", arguments.write) if arguments.write else None
    engines = [
        CONVC,
        *([CONVC_ALONE] if arguments.threads > 1 else []),
        *(CONVC_CPP if arguments.cpp else []),
        *(PEER_OPTIONS[peer] for peer in arguments.peers),
    ]
    settings = Settings(
        Compiler(arguments.build, arguments.target), engines, arguments.threads, arguments.rounds
    )
    folders = find_cases(cases_folder(arguments), arguments.networks)
    cases = (load_case(folder, arguments.cache) for folder in folders)
    if arguments.int8:
        cases = (quantize_case(case, arguments.per_channel) for case in cases)

    if arguments.layers:
        print(KINDS_NOTE)
        for case in cases:
            print(f"\n{in_new_process(compare_kinds, case, settings)}", end="", flush=True)
        return

    if arguments.stream:
        for case in cases:
            print(in_new_process(compare_streams, case, settings), flush=True)
        return

    results = []
    for case in cases:
        results.append(race(case, settings))
        show_progress(results[-1])
    print(f"\n{table(results, settings)}", end="")
    if arguments.json:
        arguments.json.write_text(json.dumps(list(map(dataclasses.asdict, results)), indent=1))
    if any(name not in PEERS for result in results for name in result.failures):
        sys.exit("convc failed on a network, so these figures do not stand")
    if section:
        section.write(results, settings)


if __name__ == "__main__":
    main()
