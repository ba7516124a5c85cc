"""1-D networks, for sound, sensors and text."""

from random import Random

from torch import nn

from families.parts import (
    Branches,
    Family,
    Network,
    Residual,
    classifier,
    hourglass,
    pooled_stack,
    same,
    unit,
)


def ecg_resnet(r: Random) -> Network:
    leads, width, kernel = r.choice([1, 3, 12]), r.choice([24, 32, 48, 64]), r.choice([7, 9, 15, 17])
    layers = [unit(1, leads, width, kernel)]
    for _ in range(r.randint(3, 4)):
        layers += [
            Residual(unit(1, width, width, kernel), same(1, width, width, kernel)),
            unit(1, width, width + 16, kernel, stride=2),
        ]
        width += 16
    return nn.Sequential(*layers, classifier(1, width, 5)), (1, leads, r.randrange(1000, 5000, 250))


def raw_audio(r: Random) -> Network:
    width = r.choice([16, 32, 48])
    front = [nn.Conv1d(1, width, r.choice([64, 80, 160]), r.choice([4, 8, 16])), nn.ReLU()]
    stack = pooled_stack(1, [width, width, 2 * width, 2 * width], 3, 35)
    return nn.Sequential(*front, stack), (1, 1, r.choice([8000, 16000, 22050]))


def separable_speech(r: Random) -> Network:
    bands, width = r.choice([40, 64, 80]), r.choice([64, 96, 128])
    blocks = [
        Residual(same(1, width, width, kernel, groups=width), unit(1, width, width, 1))
        for kernel in sorted(r.sample(range(11, 41, 2), 5))
    ]
    net = nn.Sequential(unit(1, bands, width, 11, stride=2), *blocks, same(1, width, 29, 1))
    return net, (1, bands, r.randint(100, 600))


def inception_time(r: Random) -> Network:
    sensors, width = r.randint(3, 9), r.choice([16, 24, 32])
    layers = [same(1, sensors, 3 * width, 1)]
    for _ in range(r.randint(2, 4)):
        branches = Branches(unit(1, width, width, kernel) for kernel in (9, 19, 39))
        layers += [same(1, 3 * width, width, 1), branches]
    return nn.Sequential(*layers, classifier(1, 3 * width, 6)), (1, sensors, r.randint(120, 520))


def wave_unet(r: Random) -> Network:
    step = r.choice([12, 16, 24])
    body = hourglass(1, [step * level for level in range(1, 5)], r.choice([5, 9, 15]))
    net = nn.Sequential(unit(1, 2, step, 15), body, same(1, step, 2, 1), nn.Tanh())
    return net, (1, 2, r.choice([2048, 4096, 8192]))


def sleep_stager(r: Random) -> Network:
    width, rate = r.choice([32, 48, 64]), r.choice([100, 128])
    channels = r.randint(1, 3)
    front = [nn.Conv1d(channels, width, rate // 2, rate // 16), nn.ReLU(), nn.MaxPool1d(4)]
    body = [unit(1, width, 2 * width, 7), unit(1, 2 * width, 2 * width, 7), nn.MaxPool1d(4)]
    return nn.Sequential(*front, *body, classifier(1, 2 * width, 5)), (1, channels, 30 * rate)


def gated_text(r: Random) -> Network:
    width, kernel = r.choice([64, 96, 128]), r.choice([3, 5])
    blocks = [Residual(same(1, width, 2 * width, kernel), nn.GLU(1)) for _ in range(r.randint(3, 5))]
    return nn.Sequential(*blocks, classifier(1, width, 20)), (1, width, r.randint(60, 300))


DECK: list[Family] = [
    sleep_stager,
    inception_time,
    wave_unet,
    ecg_resnet,
    raw_audio,
    separable_speech,
    gated_text,
]
