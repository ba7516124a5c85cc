"""The layers and blocks that the families share."""

from collections.abc import Callable
from itertools import pairwise
from random import Random

import torch
from torch import Tensor, nn

Network = tuple[nn.Module, tuple[int, ...]]
Family = Callable[[Random], Network]

CONVS = {1: nn.Conv1d, 2: nn.Conv2d, 3: nn.Conv3d}
NORMS = {1: nn.BatchNorm1d, 2: nn.BatchNorm2d, 3: nn.BatchNorm3d}
POOLS = {1: nn.MaxPool1d, 2: nn.MaxPool2d, 3: nn.MaxPool3d}
MEANS = {1: nn.AdaptiveAvgPool1d, 2: nn.AdaptiveAvgPool2d, 3: nn.AdaptiveAvgPool3d}


class Residual(nn.Sequential):
    def forward(self, x: Tensor) -> Tensor:
        return x + super().forward(x)


class Joined(nn.Sequential):
    """Its input, and what its layers make of that."""

    def forward(self, x: Tensor) -> Tensor:
        return torch.cat([x, super().forward(x)], 1)


class Branches(nn.ModuleList):
    def forward(self, x: Tensor) -> Tensor:
        return torch.cat([branch(x) for branch in self], 1)


def same(rank: int, channels: int, filters: int, kernel: int, dilation: int = 1, **options: int) -> nn.Module:
    padding = dilation * (kernel - 1) // 2
    return CONVS[rank](channels, filters, kernel, padding=padding, dilation=dilation, **options)


def unit(rank: int, channels: int, filters: int, kernel: int, dilation: int = 1, **options: int) -> nn.Module:
    conv = same(rank, channels, filters, kernel, dilation, **options)
    return nn.Sequential(conv, NORMS[rank](filters), nn.ReLU())


def classifier(rank: int, channels: int, classes: int) -> nn.Module:
    return nn.Sequential(MEANS[rank](1), nn.Flatten(), nn.Linear(channels, classes))


def pooled_stack(rank: int, widths: list[int], kernel: int, classes: int) -> nn.Module:
    stages = [
        nn.Sequential(unit(rank, channels, filters, kernel), POOLS[rank](2))
        for channels, filters in pairwise(widths)
    ]
    return nn.Sequential(*stages, classifier(rank, widths[-1], classes))


def hourglass(rank: int, widths: list[int], kernel: int) -> nn.Module:
    """From widths[0] channels to as many, by way of halved sizes."""
    if len(widths) == 1:
        return unit(rank, widths[0], widths[0], kernel)
    outer, inner = widths[:2]
    down = unit(rank, outer, inner, kernel, stride=2)
    up = [same(rank, inner, outer, 1), nn.Upsample(scale_factor=2)]
    return nn.Sequential(
        Joined(down, hourglass(rank, widths[1:], kernel), *up), unit(rank, 2 * outer, outer, kernel)
    )
