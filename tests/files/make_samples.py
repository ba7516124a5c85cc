"""Writes samples/ with the usual Python libraries, to test the readers on what those really write."""

import struct
import zlib
from pathlib import Path

import numpy as np
import onnx
import torch
from PIL import ExifTags, Image
from safetensors.torch import save_file

SAMPLES = Path(__file__).parent / "samples"


def write_arrays() -> None:
    numbers = np.array([[1, -2, 3], [4, 5, -6]])
    types = {"half": "<f2", "float": "<f4", "double_big": ">f8", "short_big": ">i2", "long": "<i8"}
    for name, dtype in types.items():
        np.save(SAMPLES / f"{name}.npy", numbers.astype(dtype))
    with (SAMPLES / "version3.npy").open("wb") as file:
        np.lib.format.write_array(file, numbers.astype("<f4"), version=(3, 0))
    np.save(SAMPLES / "fortran.npy", np.asfortranarray(np.arange(12, dtype="<f4").reshape(2, 3, 2)))
    np.save(SAMPLES / "complex.npy", numbers.astype("<c8"))

    floats = {"f16": torch.float16, "bf16": torch.bfloat16, "f32": torch.float32, "f64": torch.float64}
    others = {"i64": torch.int64, "f8": torch.float8_e4m3fn}
    tensors = {name: torch.from_numpy(numbers).to(dtype) for name, dtype in (floats | others).items()}
    save_file(tensors, SAMPLES / "types.safetensors", metadata={"format": "pt"})


def write_png(name: str, header: tuple[int, ...], scanlines: bytes, *trailing_chunks: bytes) -> None:
    """For what Pillow cannot write. `header` is the width, height, bit depth, colour type and interlacing."""

    def encode_chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    chunks = [b"IHDR" + struct.pack(">IIBBxxB", *header), b"IDAT" + zlib.compress(scanlines)]
    chunks += [*trailing_chunks, b"IEND"]
    (SAMPLES / name).write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(map(encode_chunk, chunks)))


def make_exif(orientation: int, byte_order: str = ">") -> bytes:
    exif = Image.Exif()
    exif.endian = byte_order
    exif[ExifTags.Base.Orientation] = orientation
    return exif.tobytes()


def write_oriented_images(grey: Image.Image) -> None:
    for orientation in range(1, 9):
        grey.save(SAMPLES / f"orientation_{orientation}.png", exif=make_exif(orientation))
        grey.save(SAMPLES / f"orientation_{orientation}.jpg", exif=make_exif(orientation, "<"), quality=100)
    scanlines = bytes([0, 0, 51, 255, 0, 102, 153, 204])
    write_png("trailing_exif.png", (3, 2, 8, 0, 0), scanlines, b"eXIf" + make_exif(6)[6:])


def write_transparent_images() -> None:
    """Each is an invisible pixel, an opaque one of level 102 and, if it can be, a white one of alpha 51."""
    rgba = Image.fromarray(np.array([[[9, 99, 199, 0], [102, 102, 102, 255], [255, 255, 255, 51]]], np.uint8))
    rgba.save(SAMPLES / "transparent_rgba.png")
    rgba.convert("LA").save(SAMPLES / "transparent_grey_alpha.png")
    rgba.quantize(3).save(SAMPLES / "transparent_palette.png")
    samples = (np.array(rgba).astype(int) * 257).astype(">u2")
    write_png("transparent_rgba16.png", (3, 1, 16, 6, 0), b"\0" + samples.tobytes())
    rgb = rgba.convert("RGB").crop((0, 0, 2, 1))
    rgb.save(SAMPLES / "color_key_rgb.png", transparency=(9, 99, 199))
    Image.fromarray(np.array([[9, 102]], np.uint8)).save(SAMPLES / "color_key_grey.png", transparency=9)


def write_images() -> None:
    colour = Image.fromarray(np.array([[[255, 0, 0], [0, 51, 102]]], np.uint8))
    colour.save(SAMPLES / "rgb.png")
    write_png("rgb16.png", (2, 1, 16, 2, 0), b"\0" + np.repeat(np.array(colour), 2).tobytes())
    colour.convert("RGBA").save(SAMPLES / "rgba.png")
    colour.quantize(2).save(SAMPLES / "palette.png")

    levels = np.array([[0, 51, 255], [102, 153, 204]], np.uint8)
    Image.fromarray(levels).save(SAMPLES / "grey.png")
    Image.fromarray(levels).convert("LA").save(SAMPLES / "grey_alpha.png")
    Image.fromarray(levels).convert("RGB").save(SAMPLES / "grey_as_rgb.png")
    Image.fromarray(levels.astype(np.uint16) * 257).save(SAMPLES / "grey16.png")
    Image.new("L", (3, 2), 100).save(SAMPLES / "flat.jpg", quality=100)

    # The passes of Adam7 that a 3x2 image has pixels in are 1, 4, 6 and 7.
    write_png("interlaced.png", (3, 2, 8, 0, 1), bytes([0, 0, 0, 255, 0, 51, 0, 102, 153, 204]))
    for bit_depth, row in {1: [0b01100000], 2: [0b00011100], 4: [0x05, 0xF0]}.items():
        write_png(f"grey{bit_depth}.png", (3, 1, bit_depth, 0, 0), bytes([0, *row]))
    Image.fromarray(np.array([[1, 258, 65535]], np.uint16)).save(SAMPLES / "depth16.png")

    orange = Image.new("RGB", (2, 1), (200, 100, 50))
    orange.save(SAMPLES / "baseline.jpg", quality=100)
    orange.save(SAMPLES / "progressive.jpg", quality=100, progressive=True)
    Image.new("CMYK", (2, 1), (0, 128, 191, 55)).save(SAMPLES / "cmyk.jpg", quality=100)

    write_oriented_images(Image.fromarray(levels))
    write_transparent_images()


MODELS = {
    "sum_and_difference": """
        pair (float[batch, 2] a, float[batch, 2] b) => (float[batch, 2] sum, float[batch, 2] difference) {
            sum = Add(a, b)
            difference = Sub(a, b)
        }""",
    "channels_last_pool": """
        pool (float[1, 2, 2] x) => (float[1, 2, 2] y) {
            planar = Transpose<perm = [0, 2, 1]>(x)
            pooled = MaxPool<kernel_shape = [2], pads = [0, 1]>(planar)
            y = Transpose<perm = [0, 2, 1]>(pooled)
        }""",
    "dense_after_transpose": """
        dense (float[1, 3, 2] x) => (float[1, 2, 3] y) <float[3, 3] w = {2, 0, 0, 0, 2, 0, 0, 0, 2}> {
            frames = Transpose<perm = [0, 2, 1]>(x)
            y = MatMul(frames, w)
        }""",
    "int16_image": """
        image (int16[1, 1, 1, 1] x) => (float[1, 1, 1, 1] y) {
            y = Cast<to = 1>(x)
        }""",
    "scalar_and_empty": """
        odd (float[1, 2] x) => (float scalar, float[0, 2] empty) <int64[1] zero = {0}> {
            scalar = ReduceSum<keepdims = 0>(x)
            empty = Slice(x, zero, zero)
        }""",
}


def write_models() -> None:
    for name, text in MODELS.items():
        model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17]>' + text)
        onnx.save(model, SAMPLES / f"{name}.onnx")


if __name__ == "__main__":
    write_arrays()
    write_images()
    write_models()
