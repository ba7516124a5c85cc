"""Networks that take a few microseconds."""

from random import Random

from torch import nn

from families.parts import Family, Network, Residual, classifier, pooled_stack, same, unit


def gesture_net(r: Random) -> Network:
    widths = [r.choice([3, 6]), r.randint(6, 12), r.randint(12, 20)]
    return pooled_stack(1, widths, r.choice([3, 5]), r.randint(3, 8)), (1, widths[0], r.randint(32, 100))


def patch_net(r: Random) -> Network:
    size, first, second = r.choice([12, 14, 16]), r.randint(4, 8), r.randint(8, 16)
    layers = [nn.Conv2d(1, first, 3), nn.ReLU(), nn.MaxPool2d(2), nn.Conv2d(first, second, 3), nn.ReLU()]
    head = [nn.Flatten(), nn.Linear(second * (size // 2 - 3) ** 2, 10), nn.Softmax(1)]
    return nn.Sequential(*layers, *head), (1, 1, size, size)


def board_net(r: Random) -> Network:
    rows, columns = r.choice([(3, 3), (6, 7), (5, 5), (8, 8)])
    width = r.choice([8, 12, 16])
    layers = [unit(2, 3, width, 3), Residual(unit(2, width, width, 3)), unit(2, width, 2, 1)]
    head = [nn.Flatten(), nn.Linear(2 * rows * columns, columns), nn.Tanh()]
    return nn.Sequential(*layers, *head), (1, 3, rows, columns)


def vibration_net(r: Random) -> Network:
    width = r.randint(4, 10)
    encoder = [nn.Conv1d(1, width, 8, 4, 2), nn.ELU(), nn.Conv1d(width, 2 * width, 4, 2, 1), nn.ELU()]
    decoder = [nn.ConvTranspose1d(2 * width, width, 4, 2, 1), nn.ELU(), nn.ConvTranspose1d(width, 1, 8, 4, 2)]
    return nn.Sequential(*encoder, *decoder), (1, 1, r.choice([128, 192, 256]))


def wake_word(r: Random) -> Network:
    bands, width = r.choice([10, 13, 16]), r.choice([12, 16, 24])
    layers = [
        unit(1, bands, width, 3),
        unit(1, width, width, 9, stride=2, groups=width),
        unit(1, width, width, 1),
    ]
    return nn.Sequential(*layers, classifier(1, width, 3), nn.Softmax(1)), (1, bands, r.randint(25, 50))


def thermal_net(r: Random) -> Network:
    width = r.randint(4, 8)
    layers = [unit(2, 1, width, 5, stride=2), nn.AvgPool2d(2), unit(2, width, 2 * width, 3)]
    net = nn.Sequential(*layers, same(2, 2 * width, 1, 1), nn.Sigmoid())
    return net, (1, 1, *r.choice([(16, 16), (24, 32)]))


DECK: list[Family] = [wake_word, thermal_net, patch_net, vibration_net, board_net, gesture_net]
