"""Networks that enlarge or make images and sound."""

from random import Random

from torch import nn

from families.parts import Family, Joined, Network, Residual, same, unit


def dcgan(r: Random) -> Network:
    code, width = r.choice([64, 100, 128]), r.choice([128, 192, 256])
    layers: list[nn.Module] = [nn.ConvTranspose2d(code, width, 4)]
    for filters in (width // 2, width // 4, width // 8, 3):
        layers += [nn.BatchNorm2d(width), nn.ReLU(), nn.ConvTranspose2d(width, filters, 4, 2, 1)]
        width = filters
    return nn.Sequential(*layers, nn.Tanh()), (1, code, 1, 1)


def vocoder(r: Random) -> Network:
    width = r.choice([96, 128, 192])
    layers = [same(1, 80, width, 7)]
    for stride in (8, r.choice([4, 8]), 2):
        layers += [nn.LeakyReLU(0.1), nn.ConvTranspose1d(width, width // 2, 2 * stride, stride, stride // 2)]
        width //= 2
        kernel = r.choice([3, 7, 11])
        layers += [Residual(nn.LeakyReLU(0.1), same(1, width, width, kernel, gap)) for gap in (1, 3, 5)]
    return nn.Sequential(*layers, same(1, width, 1, 7), nn.Tanh()), (1, 80, r.randint(24, 64))


def latent_decoder(r: Random) -> Network:
    def half(width: int) -> list[nn.Module]:
        return [nn.GroupNorm(8, width), nn.SiLU(), same(2, width, width, 3)]

    width, size = r.choice([64, 96, 128]), r.choice([12, 16, 20])
    layers = [same(2, 4, width, 3)]
    for _ in range(2):
        layers += [Residual(*half(width), *half(width)), nn.Upsample(scale_factor=2)]
        layers.append(same(2, width, width // 2, 3))
        width //= 2
    return nn.Sequential(*layers, *half(width), same(2, width, 3, 3)), (1, 4, size, size)


def sprite_decoder(r: Random) -> Network:
    code, width = r.choice([16, 32, 64]), r.choice([64, 96, 128])
    layers: list[nn.Module] = [nn.Linear(code, width * 36), nn.Unflatten(1, (width, 6, 6))]
    for _ in range(3):
        layers += [nn.ELU(), same(2, width, 2 * width, 3), nn.PixelShuffle(2)]
        width //= 2
    return nn.Sequential(*layers, same(2, width, 4, 5), nn.Sigmoid()), (1, code)


def dense_upscaler(r: Random) -> Network:
    width, growth, scale = r.choice([24, 32, 48]), r.choice([12, 16]), r.randint(2, 4)

    def block() -> nn.Module:
        grown = [Joined(same(2, width + i * growth, growth, 3), nn.PReLU(growth)) for i in range(3)]
        return Residual(*grown, same(2, width + 3 * growth, width, 3))

    layers = [same(2, 3, width, 5), block(), block(), same(2, width, 3 * scale**2, 3), nn.PixelShuffle(scale)]
    return nn.Sequential(*layers), (1, 3, r.randint(48, 80), r.randint(48, 96))


def translator(r: Random) -> Network:
    width = r.choice([16, 24, 32])
    layers: list[nn.Module] = [nn.Conv2d(3, width, 4, 2, 1)]
    for _ in range(2):
        layers += [nn.LeakyReLU(0.2), nn.Conv2d(width, 2 * width, 4, 2, 1), nn.InstanceNorm2d(2 * width)]
        width *= 2
    for _ in range(3):
        layers += [nn.ReLU(), nn.Upsample(scale_factor=2, mode="bilinear"), same(2, width, width // 2, 3)]
        width //= 2
    size = r.choice([96, 128, 160])
    return nn.Sequential(*layers, same(2, width, 3, 7), nn.Tanh()), (1, 3, size, size)


def cycle_generator(r: Random) -> Network:
    def mirrored(channels: int, filters: int, kernel: int) -> list[nn.Module]:
        conv = nn.Conv2d(channels, filters, kernel, padding=kernel // 2, padding_mode="reflect")
        return [conv, nn.InstanceNorm2d(filters), nn.ReLU()]

    width, size = r.choice([20, 24, 40]), r.choice([80, 112, 144])
    blocks = [Residual(*mirrored(2 * width, 2 * width, 3)) for _ in range(r.randint(3, 5))]
    down, up = unit(2, width, 2 * width, 3, stride=2), nn.ConvTranspose2d(2 * width, width, 3, 2, 1, 1)
    layers = [*mirrored(3, width, 7), down, *blocks, up, nn.ReLU(), same(2, width, 3, 7), nn.Tanh()]
    return nn.Sequential(*layers), (1, 3, size, size)


DECK: list[Family] = [
    cycle_generator,
    dense_upscaler,
    translator,
    dcgan,
    vocoder,
    latent_decoder,
    sprite_decoder,
]
