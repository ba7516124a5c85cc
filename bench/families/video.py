"""3-D networks, for clips and volumes."""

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


def clip_shape(r: Random) -> tuple[int, ...]:
    size = r.choice([40, 48, 56, 64])
    return 1, 3, r.choice([8, 12, 16]), size, size


def c3d(r: Random) -> Network:
    width = r.choice([12, 16, 24])
    return pooled_stack(3, [3, width, 2 * width, 4 * width], 3, 27), clip_shape(r)


def factored_video(r: Random) -> Network:
    def block(channels: int, filters: int, stride: int) -> nn.Module:
        middle = 27 * channels * filters // (9 * channels + 3 * filters)
        space = nn.Conv3d(channels, middle, (1, 3, 3), (1, stride, stride), (0, 1, 1))
        time = nn.Conv3d(middle, filters, (3, 1, 1), (stride, 1, 1), (1, 0, 0))
        return nn.Sequential(
            space, nn.BatchNorm3d(middle), nn.ReLU(), time, nn.BatchNorm3d(filters), nn.ReLU()
        )

    width = r.choice([16, 24, 32])
    layers = [block(3, width, 2), Residual(block(width, width, 1))]
    layers += [block(width, 2 * width, 2), Residual(block(2 * width, 2 * width, 1))]
    return nn.Sequential(*layers, classifier(3, 2 * width, 101)), clip_shape(r)


def separable_video(r: Random) -> Network:
    layers, channels = [], 3
    for width in (24, r.choice([40, 48]), r.choice([80, 96])):
        wide = width * 9 // 4
        layers.append(unit(3, channels, width, 3 if channels == 3 else 1, stride=2))
        layers += [
            Residual(unit(3, width, wide, 1), unit(3, wide, wide, 3, groups=wide), same(3, wide, width, 1))
            for _ in range(r.randint(2, 3))
        ]
        channels = width
    return nn.Sequential(*layers, classifier(3, channels, 400)), clip_shape(r)


def volume_unet(r: Random) -> Network:
    scans, width = r.choice([1, 2, 4]), r.choice([8, 12, 16])
    body = hourglass(3, [width, 2 * width, 4 * width], 3)
    net = nn.Sequential(unit(3, scans, width, 3), body, same(3, width, 3, 1), nn.Softmax(1))
    return net, (1, scans, r.choice([16, 24, 32]), 32, r.choice([32, 40]))


def video_resnet(r: Random) -> Network:
    width = r.choice([16, 24, 32])
    layers: list[nn.Module] = [nn.Conv3d(3, width, (3, 7, 7), (1, 2, 2), (1, 3, 3)), nn.ReLU()]
    for _ in range(2):
        layers.append(Residual(unit(3, width, width, 3), same(3, width, width, 3)))
        layers.append(unit(3, width, 2 * width, 3, stride=2))
        width *= 2
    return nn.Sequential(*layers, classifier(3, width, 51)), clip_shape(r)


def video_inception(r: Random) -> Network:
    def block(channels: int, width: int) -> nn.Module:
        deep = nn.Sequential(unit(3, channels, width, 1), unit(3, width, 2 * width, 3))
        pooled = nn.Sequential(nn.MaxPool3d(3, 1, 1), unit(3, channels, width, 1))
        return Branches([unit(3, channels, width, 1), deep, pooled])

    width = r.choice([16, 24, 32])
    layers = [
        unit(3, 3, width, 5, stride=2),
        block(width, width),
        nn.MaxPool3d(2),
        block(4 * width, 2 * width),
    ]
    return nn.Sequential(*layers, classifier(3, 8 * width, 60)), clip_shape(r)


DECK: list[Family] = [video_resnet, video_inception, factored_video, volume_unet, c3d, separable_video]
