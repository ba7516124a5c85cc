weights: types.safetensors
ignore_weights: "*"
inputs: {x: [1, 3]}
layers:
  - dense: {name: a, weights: float.npy, bias: [1, 2]}
  - onnx: {name: b, file: sum_and_difference.onnx, from: [a, a]}
  - reshape: {from: b.sum, shape: [0, 1, -1]}
  - conv: {weights: gaussian, kernel: 3, sigma: 1, padding: full, pad_mode: wrap}
