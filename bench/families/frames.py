"""Networks for a whole 1920x1080 frame."""

from itertools import pairwise
from random import Random

from torch import nn

from families.parts import (
    Branches,
    Family,
    Network,
    Residual,
    hourglass,
    same,
    unit,
)

FRAME = (1080, 1920)


def denoiser(r: Random) -> Network:
    width = r.choice([8, 12, 16])
    middle = [unit(2, width, width, 3) for _ in range(r.randint(1, 2))]
    return Residual(unit(2, 1, width, 3), *middle, same(2, width, 1, 3)), (1, 1, *FRAME)


def frame_detector(r: Random) -> Network:
    channels = r.choice([8, 16])
    layers = [unit(2, 3, channels, 3, stride=2)]
    for filters in (r.choice([16, 24]), 32, r.choice([48, 64]), 96):
        layers += [unit(2, channels, channels, 3, stride=2, groups=channels), unit(2, channels, filters, 1)]
        channels = filters
    return nn.Sequential(*layers, same(2, channels, 15, 3), nn.Sigmoid()), (1, 3, *FRAME)


def frame_matte(r: Random) -> Network:
    width = r.choice([8, 12])
    layers = [unit(2, 3, width, r.choice([3, 5]), stride=2), hourglass(2, [width, 2 * width, 3 * width], 3)]
    head = [same(2, width, 1, 1), nn.Upsample(scale_factor=2, mode="bilinear"), nn.Sigmoid()]
    return nn.Sequential(*layers, *head), (1, 3, *FRAME)


def frame_enhancer(r: Random) -> Network:
    width = r.choice([16, 20, 24])
    middle = [Residual(same(2, width, width, 3), nn.GELU()) for _ in range(r.randint(1, 2))]
    layers = [nn.PixelUnshuffle(2), same(2, 12, width, 1), *middle, same(2, width, 12, 3), nn.PixelShuffle(2)]
    return Residual(*layers), (1, 3, *FRAME)


def frame_keypoints(r: Random) -> Network:
    widths = [1, r.choice([4, 8]), 16, r.choice([24, 32])]
    stages = [
        nn.Sequential(unit(2, channels, filters, 3), nn.MaxPool2d(2))
        for channels, filters in pairwise(widths)
    ]
    head = [unit(2, widths[-1], 32, 3), same(2, 32, 64, 1), nn.Softmax(1), nn.PixelShuffle(8)]
    return nn.Sequential(*stages, *head), (1, 1, *FRAME)


def frame_edges(r: Random) -> Network:
    width = r.choice([4, 6, 8])
    scales = Branches(unit(2, 1, width // 2, kernel) for kernel in (3, r.choice([5, 7])))
    return nn.Sequential(same(2, 3, 1, 1), scales, same(2, width, 1, 3), nn.Sigmoid()), (1, 3, *FRAME)


DECK: list[Family] = [frame_keypoints, frame_edges, frame_detector, frame_enhancer, denoiser, frame_matte]
