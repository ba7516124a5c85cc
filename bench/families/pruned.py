"""Networks with odd image sizes and channel counts, as pruning leaves them."""

from random import Random

from torch import nn

from families.parts import Branches, Family, Network, Residual, classifier, pooled_stack, same, unit


def odd_width(r: Random, least: int) -> int:
    return r.randrange(least | 1, least * 3 // 2 + 2, 2)


def pruned_stack(r: Random) -> Network:
    widths = [3, *(odd_width(r, least) for least in (10, 20, 40, 80))]
    return pooled_stack(2, widths, r.choice([3, 5]), 43), (1, 3, odd_width(r, 90), odd_width(r, 110))


def pruned_mobile(r: Random) -> Network:
    channels = odd_width(r, 10)
    layers = [unit(2, 3, channels, 3, stride=2)]
    for least in (14, 22, 40, 70):
        for stride in (2, 1):
            wide, filters = odd_width(r, 3 * channels), odd_width(r, least)
            depthwise = unit(2, wide, wide, r.choice([3, 5]), stride=stride, groups=wide)
            layers += [unit(2, channels, wide, 1), depthwise, same(2, wide, filters, 1)]
            channels = filters
    return nn.Sequential(*layers, classifier(2, channels, 37)), (1, 3, odd_width(r, 130), odd_width(r, 130))


def pruned_resnet(r: Random) -> Network:
    layers, channels = [], r.choice([1, 3, 5])
    shape = (1, channels, odd_width(r, 70), odd_width(r, 100))
    for least in (12, 24, 48):
        width, middle = odd_width(r, least), odd_width(r, least // 2)
        layers += [
            unit(2, channels, width, 3, stride=2),
            Residual(unit(2, width, middle, 3), same(2, middle, width, 3)),
        ]
        channels = width
    return nn.Sequential(*layers, classifier(2, channels, 11)), shape


def pruned_fire(r: Random) -> Network:
    channels = odd_width(r, 20)
    layers = [unit(2, 3, channels, 5, stride=2)]
    for least in (20, 30, 50):
        narrow, plain, wide = odd_width(r, least // 2), odd_width(r, least), odd_width(r, least)
        expand = Branches([unit(2, narrow, plain, 1), unit(2, narrow, wide, 3)])
        layers += [nn.MaxPool2d(3, 2), unit(2, channels, narrow, 1), expand]
        channels = plain + wide
    return nn.Sequential(*layers, classifier(2, channels, 7)), (1, 3, odd_width(r, 140), odd_width(r, 180))


DECK: list[Family] = [pruned_mobile, pruned_resnet, pruned_stack, pruned_fire]
