"""Draws networks that nothing was tuned on. Each number gives another set, and always the same one.

The libraries' architectures are dealt in order from decks that were shuffled once, so none comes twice in six
draws. A family may, with other sizes.
"""

import functools
import warnings
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import TypeVar

import onnx
import timm
import torch
import torchvision
from onnx import numpy_helper

from families import dilated, frames, generators, pruned, signals, tiny, video
from families.parts import Family, Network

T = TypeVar("T")

# fmt: off
TIMM = [
    "mixnet_s", "mobilenetv4_conv_small", "cs3darknet_focus_s", "hgnetv2_b0", "repvgg_a0",
    "repghostnet_100", "tf_efficientnetv2_b0", "hrnet_w18_small", "rexnet_100", "fbnetc_100",
    "selecsls42", "ese_vovnet19b_dw", "semnasnet_075", "dla34", "fasternet_t0", "inception_next_atto",
    "skresnet18", "starnet_s1", "lcnet_100", "ghostnet_100", "hardcorenas_a", "resnest14d",
    "convnext_atto", "regnetz_005",
]
TORCHVISION = [
    "mnasnet0_5", "shufflenet_v2_x1_0", "alexnet", "googlenet", "mobilenet_v3_large", "efficientnet_v2_s",
    "densenet121", "resnext50_32x4d", "inception_v3", "regnet_x_400mf", "regnet_y_800mf", "convnext_tiny",
    "regnet_x_3_2gf", "regnet_x_800mf", "densenet169", "mnasnet1_0", "regnet_y_400mf", "regnet_y_3_2gf",
]
# Those that are light enough for a batch.
LIGHT = [
    "resnet10t", "tinynet_e", "mobilenetv3_small_075", "dla46_c", "mnasnet_small", "regnety_002",
    "lcnet_050", "regnetx_002", "repghostnet_050", "tinynet_d", "mobilenetv2_050", "dla46x_c",
]
# fmt: on
# Those that join tensors of halved sizes, and so take no odd image.
HALVING = {"dla34", "hrnet_w18_small", "resnest14d"}

FAMILIES = {
    "signal": signals.DECK,
    "video": video.DECK,
    "generator": generators.DECK,
    "dilated": dilated.DECK,
    "tiny": tiny.DECK,
    "1080p": frames.DECK,
}


def deal(deck: Sequence[T], hand: int, number: int) -> list[T]:
    return [deck[((number - 1) * hand + card) % len(deck)] for card in range(hand)]


def from_timm(name: str, shape: tuple[int, ...], _: Random) -> Network:
    return timm.create_model(name), shape


def from_torchvision(name: str, _: Random) -> Network:
    options = {"aux_logits": False} if name in ("googlenet", "inception_v3") else {}
    return torchvision.models.get_model(name, **options), (1, 3, 224, 224)


def networks_of(number: int) -> Iterator[tuple[str, Family]]:
    """Three from each library, and two of every other kind."""
    sizes = Random(number)
    *usual, odd = deal(TIMM, 4, number)
    for name in usual:
        yield f"timm-{name}", functools.partial(from_timm, name, (1, 3, 224, 224))
    for name in deal(TORCHVISION, 3, number):
        yield f"torchvision-{name}", functools.partial(from_torchvision, name)
    for kind, deck in FAMILIES.items():
        for family in deal(deck, 2, number):
            yield f"{kind}-{family.__name__}", family

    step = 32 if odd in HALVING else 1
    shape = (1, 3, pruned.odd_width(sizes, 130) // step * step, pruned.odd_width(sizes, 200) // step * step)
    yield f"odd-{odd}", functools.partial(from_timm, odd, shape)
    for family in deal(pruned.DECK, 1, number):
        yield f"odd-{family.__name__}", family
    for name, batch, size in zip(deal(LIGHT, 2, number), (8, 64), (128, 32), strict=True):
        yield f"batch{batch}-{name}", functools.partial(from_timm, name, (batch, 3, size, size))


def settle(net: torch.nn.Module, shape: tuple[int, ...]) -> None:
    """Gives each batch norm a scale and its input's statistics, so that values keep a usual size."""
    net.eval()
    norms = [layer for layer in net.modules() if hasattr(layer, "running_var") and layer.affine]
    for norm in norms:
        norm.momentum = None
        norm.weight.uniform_(0.3, 0.9)
        norm.bias.normal_(0, 0.2)
        norm.train()
    if norms:
        net(torch.randn(max(shape[0], 4), *(min(extent, 400) for extent in shape[1:])))
    net.eval()


def write_case(folder: Path, build: Callable[[], Network]) -> None:
    torch.manual_seed(0)
    net, shape = build()
    settle(net, shape)
    x = torch.randn(shape)
    data = folder / "test_data_set_0"
    data.mkdir(parents=True, exist_ok=True)
    torch.onnx.export(net, (x,), folder / "model.onnx", input_names=["x"], opset_version=17, dynamo=False)
    onnx.save_tensor(numpy_helper.from_array(x.numpy()), data / "input_0.pb")
    y = net.double()(x.double()).float()
    onnx.save_tensor(numpy_helper.from_array(y.numpy()), data / "output_0.pb")


def write_draw(number: int, cache_root: Path) -> Path:
    """Writes the cases that are not there yet."""
    warnings.simplefilter("ignore")
    draw = cache_root / f"draw-{number}"
    for name, family in networks_of(number):
        if not (draw / name / "test_data_set_0" / "output_0.pb").exists():
            with torch.no_grad():
                write_case(draw / name, functools.partial(family, Random(f"{name} {number}")))
    return draw
