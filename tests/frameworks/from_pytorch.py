"""Networks from timm and torchvision, through both of PyTorch's ONNX exporters."""

import copy
import warnings
from collections.abc import Callable, Iterator
from pathlib import Path

import timm
import torch
from harness import Case, main
from torch import nn
from torchvision import models

# Not square, so that swapped axes show, and odd after a few strides, so that uneven padding does.
SHAPE = (1, 3, 72, 88)

NETWORKS: dict[str, Callable[[], nn.Module]] = {
    # Layer norm between transposes, GELU, and global response normalisation.
    "convnextv2_atto": lambda: timm.create_model("convnextv2_atto"),
    # MobileNetV3 with dilation, hard activations, and bilinear resizing.
    "lraspp_mobilenet_v3": lambda: models.segmentation.lraspp_mobilenet_v3_large(weights_backbone=None),
    # Grouped convolution with squeeze and excitation.
    "regnet_y_400mf": models.regnet_y_400mf,
    # Channel splits and shuffles, computed from shapes.
    "shufflenet_v2": models.shufflenet_v2_x0_5,
    # Mixed kernel sizes, with TensorFlow's padding computed in the graph.
    "tf_mixnet_s": lambda: timm.create_model("tf_mixnet_s"),
}


def calibrate(net: nn.Module) -> None:
    """Gives every parameter a part in the output, and keeps the activations near unit scale."""
    net.eval()
    for parameter in net.parameters():
        if not parameter.any():
            parameter.normal_(0, 0.1)
    for module in net.modules():
        if isinstance(module, nn.BatchNorm2d):
            module.momentum = None
            module.weight.uniform_(0.3, 0.9)
            module.train()
    net(torch.randn(8, *SHAPE[1:]))
    net.eval()


def in_float64(net: nn.Module, x: torch.Tensor) -> torch.Tensor:
    y = copy.deepcopy(net).double()(x.double())
    return y["out"] if isinstance(y, dict) else y


@torch.no_grad()
def export(name: str, folder: Path) -> Iterator[Case]:
    torch.manual_seed(0)
    net = NETWORKS[name]()
    calibrate(net)
    x = torch.randn(SHAPE)
    want = in_float64(net, x).numpy()
    other_output = in_float64(net, torch.randn(SHAPE)).numpy()
    for exporter in ("dynamo", "torchscript"):
        model = folder / f"{name}_{exporter}.onnx"
        torch.onnx.export(net, (x,), str(model), dynamo=exporter == "dynamo", verbose=False)
        yield Case(model, x.numpy(), want, other_output)


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    main(NETWORKS, export)
