"""Holds specs to PyTorch, timm and Keras, through `convc run`.

match_frameworks.py CONVC [TEST...]
"""

import copy
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
import timm
import torch
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from safetensors.numpy import save_file as save_arrays
from safetensors.torch import load_file, save_file
from torch import nn

SPECS = Path(__file__).parents[2] / "specs"
CONVC = sys.argv.pop(1)

Array: TypeAlias = NDArray[Any]


class SpecTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.random = np.random.default_rng(0)
        torch.manual_seed(0)

    def noise(self, shape: tuple[int, ...]) -> Array:
        return self.random.standard_normal(shape, np.float32)

    def check(self, spec: str, x: Array, framework: Callable[[Array], Array]) -> None:
        want = framework(x)
        limit = 1e-4 * np.abs(want).max() + 1e-6
        # Seeded weights can drown the input, and then a match would show little.
        self.assertGreater(np.abs(framework(np.zeros_like(x)) - want).max(), 100 * limit)

        (self.folder / "spec.yaml").write_text(spec)
        np.save(self.folder / "x.npy", x)
        for backend in ("reference", "llvm"):
            command = [
                CONVC,
                "run",
                "spec.yaml",
                "--input",
                "x.npy",
                "--output",
                "y.npy",
                "--backend",
                backend,
            ]
            subprocess.run(command, cwd=self.folder, check=True, stdout=subprocess.DEVNULL)
            got = np.load(self.folder / "y.npy")
            self.assertEqual(got.shape, want.shape)
            error = np.abs(got - want).max()
            print(f"{self.id()} ({backend}): error {error:.2g}, limit {limit:.2g}")
            self.assertLessEqual(error, limit)


def in_float64(model: nn.Module, x: Array) -> Array:
    with torch.no_grad():
        return copy.deepcopy(model).double().eval()(torch.from_numpy(x).double()).numpy()


def unsettle_norms(model: nn.Module) -> None:
    """A new normalisation changes nothing, so a spec could leave it out and still match."""
    for layer in model.modules():
        if "Norm" in type(layer).__name__:
            for name, tensor in layer.state_dict().items():
                if tensor.is_floating_point():
                    tensor.uniform_(*((0.7, 1.3) if name in ("weight", "running_var") else (-0.2, 0.2)))


class Timm(SpecTest):
    def test_trained_resnet18(self) -> None:
        weights = hf_hub_download("timm/resnet18.a1_in1k", "model.safetensors")
        shutil.copyfile(weights, self.folder / "resnet18.safetensors")
        model = timm.create_model("resnet18")
        model.load_state_dict(load_file(weights))
        x = self.noise((1, 3, 224, 224))
        self.check((SPECS / "resnet18.yaml").read_text(), x, partial(in_float64, model))

    def check_seeded(self, architecture: str, name: str, extra: str = "") -> None:
        model = timm.create_model(architecture)
        unsettle_norms(model)
        # One step of training gives the batch norms statistics that keep the signal alive.
        for layer in model.modules():
            if isinstance(layer, nn.BatchNorm2d):
                layer.momentum = 1
        with torch.no_grad():
            model(torch.randn(2, 3, 224, 224))
        save_file(model.state_dict(), self.folder / f"{name}.safetensors")
        x = self.noise((1, 3, 224, 224))
        self.check((SPECS / f"{name}.yaml").read_text() + extra, x, partial(in_float64, model))

    def test_resnet50(self) -> None:
        self.check_seeded("resnet50", "resnet50")

    def test_efficientnet_b0(self) -> None:
        self.check_seeded("tf_efficientnet_b0", "efficientnet_b0", "weights: efficientnet_b0.safetensors\n")


class PyTorch(SpecTest):
    def check_layers(self, shape: tuple[int, ...], layers: list[tuple[nn.Module, str, str]]) -> None:
        model = nn.Sequential(*(module for module, _, _ in layers))
        unsettle_norms(model)
        save_file(model.state_dict(), self.folder / "w.safetensors")
        spec = f"weights: w.safetensors\ninputs: {{x: {list(shape)}}}\nlayers:\n"
        spec += "".join(f"  - {kind}: {{name: {i}, {keys}}}\n" for i, (_, kind, keys) in enumerate(layers))
        x = self.noise(shape)
        self.check(spec, x, partial(in_float64, model))

    def test_images(self) -> None:
        layers: list[tuple[nn.Module, str, str]] = [
            (
                nn.Conv2d(3, 8, (3, 5), padding=(1, 2), padding_mode="reflect"),
                "conv",
                "padding: [1, 2], pad_mode: reflect",
            ),
            (nn.PReLU(8), "prelu", ""),
            (nn.Conv2d(8, 16, 3, dilation=2, groups=8), "depthwise_conv", "dilation: 2"),
            (nn.GroupNorm(4, 16), "group_norm", "groups: 4"),
            (
                nn.MaxPool2d(3, 2, 1, ceil_mode=True),
                "max_pool",
                "kernel: 3, stride: 2, padding: 1, ceil_mode: true",
            ),
            (
                nn.ConvTranspose2d(16, 12, 3, 2, 1, 1, groups=2),
                "conv_transpose",
                "stride: 2, padding: 1, output_padding: 1, groups: 2",
            ),
            (nn.ChannelShuffle(3), "channel_shuffle", "groups: 3"),
            (nn.PixelShuffle(2), "pixel_shuffle", "scale: 2"),
            (nn.InstanceNorm2d(3, affine=True), "instance_norm", ""),
            (
                nn.AvgPool2d(3, 2, 1, ceil_mode=True),
                "avg_pool",
                "kernel: 3, stride: 2, padding: 1, pad_mode: zero, ceil_mode: true",
            ),
            (nn.Upsample(scale_factor=1.5, mode="bilinear"), "upsample", "scale: 1.5, mode: linear"),
            (nn.Upsample(size=(26, 20)), "upsample", "size: [26, 20]"),
            (nn.PixelUnshuffle(2), "pixel_unshuffle", "scale: 2"),
            (nn.LayerNorm([12, 13, 10]), "layer_norm", "axes: [1, 2, 3]"),
            (nn.GELU(), "gelu", ""),
            (nn.Linear(10, 4), "dense", "axis: -1"),
        ]
        self.check_layers((2, 3, 14, 17), layers)

    def test_volumes(self) -> None:
        layers: list[tuple[nn.Module, str, str]] = [
            (
                nn.Conv3d(2, 6, 3, (1, 2, 1), 1, padding_mode="circular"),
                "conv",
                "stride: [1, 2, 1], padding: 1, pad_mode: circular",
            ),
            (nn.BatchNorm3d(6), "batch_norm", ""),
            (nn.LeakyReLU(), "leaky_relu", ""),
            (
                nn.ReplicationPad3d((1, 0, 0, 2, 3, 1)),
                "pad",
                "padding: [[3, 1], [0, 2], [1, 0]], pad_mode: replicate",
            ),
            (nn.MaxPool3d(2, dilation=2), "max_pool", "kernel: 2, dilation: 2"),
            (nn.ConvTranspose3d(6, 3, 2, 3), "conv_transpose", "stride: 3"),
            (nn.Flatten(), "flatten", ""),
        ]
        self.check_layers((1, 2, 5, 6, 7), layers)


KERAS_IMAGES = """
convention: keras
weights: w.safetensors
inputs:
  x: {shape: [2, 14, 17, 3], layout: channels_last}
layers:
  - conv: {name: conv, filters: 6, kernel: [3, 4], stride: 2, padding: same}
  - batch_norm: {name: bn}
  - leaky_relu
  - depthwise_conv: {name: depthwise, kernel: 3, multiplier: 2, padding: same, activation: hard_sigmoid}
  - group_norm: {name: gn, groups: 3}
  - avg_pool: {kernel: 2, padding: same, pad_mode: ignore}
  - conv_transpose: {name: up_same, filters: 5, kernel: [3, 2], stride: [2, 3], padding: same}
  - conv_transpose: {name: up_valid, filters: 4, kernel: [3, 1], stride: 2}
  - prelu: {name: prelu}
  - layer_norm: {name: ln, axes: [1, 3]}
  - flatten
  - dense: {name: fc, units: 24}
  - reshape: [-1, 4, 2, 3]
  - upsample: {name: y, scale: 2, mode: bilinear}
outputs:
  y: {layout: channels_last}
"""

KERAS_TEXT = """
convention: keras
weights: w.safetensors
inputs:
  x: {shape: [2, 9], dtype: int32}
layers:
  - embedding: {name: words}
  - conv: {name: conv, dilation: 2, padding: causal, groups: 2, activation: gelu}
  - dense: {name: each, axis: 1}
  - layer_norm: {name: ln}
  - global_max_pool
  - dense: {name: fc, activation: softmax}
"""


class Keras(SpecTest):
    def setUp(self) -> None:
        super().setUp()
        # Keras's layers mean the same on each of its back ends, and this one is loaded already.
        os.environ["KERAS_BACKEND"] = "torch"
        import keras

        self.keras = keras

    def check_layers(self, spec: str, x: Array, layers: list[Any]) -> None:
        model = self.keras.Sequential([self.keras.Input(x.shape[1:], dtype=str(x.dtype)), *layers])
        for w in model.weights:
            low, high = (0.5, 1.5) if w.name in ("gamma", "moving_variance") else (-0.5, 0.5)
            w.assign(self.random.uniform(low, high, w.shape))
        tensors = {f"{layer.name}/{w.name}": w.numpy() for layer in model.layers for w in layer.weights}
        save_arrays(tensors, self.folder / "w.safetensors")
        self.check(spec, x, partial(model.predict, verbose=0))

    def test_images(self) -> None:
        k = self.keras.layers
        layers = [
            k.Conv2D(6, (3, 4), 2, "same", name="conv"),
            k.BatchNormalization(name="bn"),
            k.LeakyReLU(),
            k.DepthwiseConv2D(3, 1, "same", depth_multiplier=2, activation="hard_sigmoid", name="depthwise"),
            k.GroupNormalization(3, name="gn"),
            k.AveragePooling2D(2, padding="same"),
            k.Conv2DTranspose(5, (3, 2), (2, 3), "same", name="up_same"),
            k.Conv2DTranspose(4, (3, 1), 2, name="up_valid"),
            k.PReLU(shared_axes=[1], name="prelu"),
            k.LayerNormalization([2, 3], name="ln"),
            k.Flatten(),
            k.Dense(24, name="fc"),
            k.Reshape((2, 3, 4)),
            k.UpSampling2D(2, interpolation="bilinear"),
        ]
        self.check_layers(KERAS_IMAGES, self.noise((2, 14, 17, 3)), layers)

    def test_text(self) -> None:
        k = self.keras.layers
        layers = [
            k.Embedding(50, 6, name="words"),
            k.Conv1D(8, 3, padding="causal", dilation_rate=2, groups=2, activation="gelu", name="conv"),
            k.Dense(8, name="each"),
            k.LayerNormalization(name="ln"),
            k.GlobalMaxPooling1D(),
            k.Dense(3, activation="softmax", name="fc"),
        ]
        self.check_layers(KERAS_TEXT, self.random.integers(0, 50, (2, 9), np.int32), layers)


if __name__ == "__main__":
    unittest.main()
