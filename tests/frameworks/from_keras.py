"""Keras models, through Keras's own ONNX export."""

from collections.abc import Callable, Iterator
from pathlib import Path

import keras
import numpy as np
from harness import Case, main
from keras import layers
from numpy.typing import NDArray

VOCABULARY = 100


def mobilenet_v3() -> keras.Model:
    return keras.applications.MobileNetV3Small(
        (72, 88, 3), weights=None, classifier_activation=None, dropout_rate=0
    )


def unet() -> keras.Model:
    image = keras.Input((24, 40, 3))
    skip = layers.Conv2D(8, 3, padding="same", activation="gelu")(layers.Rescaling(1 / 64, -2)(image))
    x = layers.SeparableConv2D(16, 3, strides=2, padding="same", depth_multiplier=2)(skip)
    x = layers.PReLU(shared_axes=[1, 2])(layers.BatchNormalization()(x))
    x = layers.AveragePooling2D(3, strides=2, padding="same")(x)
    x = layers.GroupNormalization(4)(layers.Conv2D(16, 3, dilation_rate=2, padding="same")(x))
    x = layers.Conv2DTranspose(12, 3, strides=2, padding="same", activation="elu")(x)
    x = layers.UpSampling2D(interpolation="bilinear")(layers.LayerNormalization()(x))
    x = layers.Cropping2D(((1, 0), (2, 1)))(layers.Concatenate()([x, skip]))
    x = layers.UpSampling2D()(layers.MaxPooling2D(padding="same")(x))
    return keras.Model(image, layers.Conv2D(5, 1, activation="softmax")(x))


def text_cnn() -> keras.Model:
    tokens = keras.Input((30,), dtype="int32")
    x = layers.Embedding(VOCABULARY, 16, embeddings_initializer="he_normal")(tokens)
    x = layers.Conv1D(24, 3, dilation_rate=2, padding="causal", activation="relu")(x)
    x = layers.GlobalMaxPooling1D()(layers.MaxPooling1D()(x))
    return keras.Model(tokens, layers.Dense(4)(x))


NETWORKS: dict[str, Callable[[], keras.Model]] = {
    "mobilenet_v3": mobilenet_v3,
    "text_cnn": text_cnn,
    "unet": unet,
}


def draw_input(net: keras.Model, batch: int) -> NDArray[np.generic]:
    port = net.inputs[0]
    end = VOCABULARY if port.dtype == "int32" else 255
    return np.random.uniform(0, end, (batch, *port.shape[1:])).astype(port.dtype)


def calibrate(net: keras.Model) -> None:
    """Gives every parameter a part in the output, and keeps the activations near unit scale."""
    for weight in net.trainable_weights:
        if not weight.numpy().any():
            weight.assign(np.random.normal(0, 0.1, weight.shape))
    for layer in net.layers:
        if isinstance(layer, layers.BatchNormalization):
            layer.momentum = 0
            layer.gamma.assign(np.random.uniform(0.3, 0.9, layer.gamma.shape))
    net(draw_input(net, 8), training=True)


def export(name: str, folder: Path) -> Iterator[Case]:
    keras.utils.set_random_seed(0)
    net = NETWORKS[name]()
    calibrate(net)
    x = draw_input(net, 1)
    model = folder / f"{name}.onnx"
    net.export(str(model), format="onnx", verbose=False)
    yield Case(model, x, np.asarray(net(x), np.float64), np.asarray(net(draw_input(net, 1)), np.float64))


if __name__ == "__main__":
    main(NETWORKS, export)
