"""Networks of dilated windows."""

from itertools import pairwise
from random import Random

from torch import nn

from families.parts import (
    Branches,
    Family,
    Network,
    Residual,
    same,
    unit,
)


def context_net(r: Random) -> Network:
    width = r.choice([19, 24, 32])
    layers = [unit(2, width, width, 3, gap) for gap in (1, 2, 4, 8, 16, 1)]
    net = nn.Sequential(unit(2, 3, width, 3), *layers, same(2, width, 3, 1))
    return net, (1, 3, r.randint(90, 150), r.randint(90, 150))


def atrous_pyramid(r: Random) -> Network:
    width = r.choice([48, 64, 96])
    body = [
        unit(2, 3, 24, 3, stride=2),
        unit(2, 24, width, 3, stride=2),
        unit(2, width, 2 * width, 3, stride=2),
    ]
    pyramid = Branches(unit(2, 2 * width, width, 3, gap) for gap in (1, 6, 12, 18))
    head = [unit(2, 4 * width, width, 1), same(2, width, 21, 1), nn.Upsample(scale_factor=8, mode="bilinear")]
    size = r.choice([200, 232, 264])
    return nn.Sequential(*body, pyramid, *head), (1, 3, size, size)


def temporal_net(r: Random) -> Network:
    features, width, kernel = r.randint(4, 40), r.choice([25, 40, 64]), r.choice([3, 5, 7])
    blocks = [
        Residual(unit(1, width, width, kernel, 2**level), unit(1, width, width, kernel, 2**level))
        for level in range(r.randint(5, 7))
    ]
    net = nn.Sequential(same(1, features, width, 1), *blocks, same(1, width, 10, 1))
    return net, (1, features, r.randint(300, 1200))


def factored_segmenter(r: Random) -> Network:
    def block(width: int, gap: int) -> nn.Module:
        tall = nn.Conv2d(width, width, (3, 1), padding=(gap, 0), dilation=(gap, 1))
        wide = nn.Conv2d(width, width, (1, 3), padding=(0, gap), dilation=(1, gap))
        return Residual(tall, nn.ReLU(), wide, nn.BatchNorm2d(width), nn.ReLU())

    width = r.choice([32, 48, 64])
    layers = [unit(2, 3, 16, 3, stride=2), unit(2, 16, width, 3, stride=2)]
    layers += [block(width, gap) for gap in (1, 1, 2, 4, 8, 16)]
    net = nn.Sequential(*layers, nn.ConvTranspose2d(width, 19, 2, 2))
    return net, (1, 3, r.randrange(128, 200, 8), r.randrange(200, 320, 8))


def crowd_counter(r: Random) -> Network:
    width = r.choice([16, 24, 32])
    front = [unit(2, 3, width, 3), nn.MaxPool2d(2), unit(2, width, 2 * width, 3), nn.MaxPool2d(2)]
    widths = [2 * width, 4 * width, 4 * width, 2 * width, width]
    back = [unit(2, channels, filters, 3, 2) for channels, filters in pairwise(widths)]
    net = nn.Sequential(*front, *back, same(2, width, 1, 1))
    return net, (1, 3, r.randint(120, 200), r.randint(160, 280))


def source_separator(r: Random) -> Network:
    def block(width: int, gap: int) -> nn.Module:
        wide = 3 * width
        depthwise = same(1, wide, wide, 3, gap, groups=wide)
        inner = [nn.PReLU(), nn.GroupNorm(1, wide), depthwise, nn.PReLU(), nn.GroupNorm(1, wide)]
        return Residual(same(1, width, wide, 1), *inner, same(1, wide, width, 1))

    width = r.choice([32, 48, 64])
    blocks = [block(width, 2**level) for level in range(r.randint(5, 7))]
    net = nn.Sequential(nn.Conv1d(1, width, 16, 8), *blocks, nn.ConvTranspose1d(width, 2, 16, 8))
    return net, (1, 1, r.choice([4000, 8000, 12000]))


DECK: list[Family] = [
    crowd_counter,
    source_separator,
    atrous_pyramid,
    factored_segmenter,
    context_net,
    temporal_net,
]
