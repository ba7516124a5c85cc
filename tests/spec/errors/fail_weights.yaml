--- # no weights and no random ones
inputs: {x: [1, 4, 8, 8]}
layers:
  - conv: {name: conv1, filters: 2, kernel: 3}
#> spec.yaml:4:5: missing weights: nothing gives 'conv1.weight'
#> help: name a .safetensors file under 'weights', give the values in the layer, or pass --random-weights

--- # an absent file and no random weights
weights: absent.safetensors
inputs: {x: [1, 4, 8, 8]}
layers:
  - relu
#> spec.yaml:2:10: there is no file 'absent.safetensors'
#> help: a path is relative to the spec's folder; --random-weights runs without the file

--- # a checkpoint
weights: model.pt
inputs: {x: [1, 4, 8, 8]}
layers:
  - relu
#> spec.yaml:2:10: the weights file 'model.pt' is not a .safetensors file
#> help: convert it with safetensors.torch.save_file(model.state_dict(), "model.safetensors"), or from Keras as docs/spec.md shows; a .npy file goes in its layer's own 'weights'

--- # a Git LFS pointer
weights: pointer.safetensors
inputs: {x: [1, 4, 8, 8]}
layers:
  - relu
#> pointer.safetensors:0:0: this is a Git LFS pointer, not the file that it stands for
#> help: fetch the file with `git lfs pull`

--- # a misspelt layer name and no random weights
weights: lenet.safetensors
inputs: {x: [1, 1, 8, 8]}
layers:
  - conv: {name: conv_1, filters: 6, kernel: 5}
#> spec.yaml:5:5: missing weights: lenet.safetensors has no tensor 'conv_1.weight'
#> help: no layer uses the file's 'conv1.weight'; a layer's name is the start of its tensors' names; --random-weights makes up what is missing

--- # unused tensors
weights: lenet.safetensors
ignore_weights: [fc]
inputs: {x: [1, 1, 8, 8]}
layers:
  - conv: {name: conv1}
#> spec.yaml:2:10: no layer uses 'conv2.bias', 'conv2.weight' in lenet.safetensors
#> help: check the layers' names, or list what is meant to be unused under 'ignore_weights'

--- # a bias that the layer forbids
weights: lenet.safetensors
ignore_weights: [fc, conv2]
inputs: {x: [1, 1, 8, 8]}
layers:
  - conv: {name: conv1, bias: false}
#> spec.yaml:2:10: no layer uses 'conv1.bias' in lenet.safetensors
#> help: check the layers' names, or list what is meant to be unused under 'ignore_weights'

--- # the wrong shape
weights: lenet.safetensors
inputs: {x: [1, 1, 8, 8]}
layers:
  - conv: {name: conv1, filters: 8, kernel: 5}
#> spec.yaml:5:5: tensor 'conv1.weight' in lenet.safetensors has the shape 6x1x5x5, but the layer needs 8x1x5x5
#> help: check the layer's sizes and the shape of its input

--- # PyTorch's order
weights: lenet.safetensors
convention: keras
inputs: {x: [1, 1, 8, 8]}
layers:
  - conv: {name: conv1, filters: 6, kernel: 5}
#> spec.yaml:6:5: tensor 'conv1.weight' in lenet.safetensors has the shape 6x1x5x5, but the layer needs 5x5x1x6
#> help: that looks like PyTorch's axis order: remove `convention: keras`, or transpose the tensor

--- # Keras's order
inputs: {x: [1, 4]}
layers:
  - dense: {weights: [[1], [2], [3], [4]]}
#> spec.yaml:4:22: 'weights' has the shape 4x1, but the layer needs ?x4
#> help: that looks like Keras's axis order: set `convention: keras`, or transpose the tensor

--- # too few axes
inputs: {x: [1, 1, 8, 8]}
layers:
  - conv: {weights: [[1, 2], [3, 4]]}
#> spec.yaml:4:21: 'weights' has the shape 2x2, but the layer needs ?x1x?x?
#> help: check the layer's sizes and the shape of its input

--- # ragged weights
inputs: {x: [1, 2]}
layers:
  - dense: {weights: [[1, 2], [3]]}
#> spec.yaml:4:31: the weights are ragged: this is a list of 1, but the first at its depth is a list of 2
#> help: give every list at one depth the same length

--- # a missing comma
inputs: {x: [1, 1, 8]}
layers:
  - conv: {weights: [[[1 -1]]]}
#> spec.yaml:4:24: 'weights' must be a finite number, but is '1 -1'
#> help: write several numbers as a list, such as [3, 3], and a decimal with a point, such as 0.5

--- # a weight that is not a number
inputs: {x: [1, 2]}
layers:
  - dense: {weights: [[1, .nan]]}
#> spec.yaml:4:27: 'weights' must be a finite number, but is '.nan'
#> help: docs/spec.md gives the values that each key takes

--- # a weight past float32
inputs: {x: [1, 2]}
layers:
  - dense: {weights: [[1, 1e39]]}
#> spec.yaml:4:27: 'weights' must be finite in float32, but is 1e39
#> help: docs/spec.md gives the values that each key takes

--- # a bias of the wrong length
inputs: {x: [1, 2]}
layers:
  - dense: {weights: [[1, 2]], bias: [1, 2]}
#> spec.yaml:4:38: 'bias' has the shape 2, but the layer needs 1
#> help: check the layer's sizes and the shape of its input

--- # a number for a bias
inputs: {x: [1, 2]}
layers:
  - dense: {weights: [[1, 2]], bias: 1}
#> spec.yaml:4:38: 'bias' must be a list of numbers or the name of a .npy file, but is 1
#> help: numpy.save writes one tensor; a .safetensors file goes under the spec's own 'weights'

--- # an absent array
inputs: {x: [1, 2]}
layers:
  - dense: {weights: absent.npy}
#> spec.yaml:4:22: there is no file 'absent.npy'
#> help: a path is relative to the spec's folder

--- # a negative variance
inputs: {x: [1, 1]}
layers:
  - batch_norm: {variance: [-1]}
#> spec.yaml:4:5: channel 0 has a variance of -1 and epsilon is 1e-05, but their sum must be positive

--- # a filter with another count
inputs: {x: [1, 4, 8, 8]}
layers:
  - conv: {weights: sobel_x, filters: 1}
#> spec.yaml:4:39: 'filters' must be 4 here, but is 1
#> help: each named filter acts on each channel: leave the key out

--- # a filter with another size
inputs: {x: [1, 4, 8, 8]}
layers:
  - conv: {weights: sobel_x, kernel: 5}
#> spec.yaml:4:21: sobel_x has a kernel of 3, but the layer's is 5x5
#> help: remove 'kernel': only gaussian and box come in other sizes

--- # a filter with too few axes
inputs: {x: [1, 1, 8]}
layers:
  - conv: {weights: sobel_y}
#> spec.yaml:4:21: sobel_y needs 2 spatial axes, but the input has 1
#> help: x is the last axis, y the one before it, and z the one before that

--- # too many weights
inputs: {x: [1, 100000]}
layers:
  - dense: 100000
#> spec.yaml:4:5: with this tensor of 100000x100000, the weights are past the limit of 1500000000 bytes
#> help: use fewer filters or units, or pool before flattening

--- # a path from Windows, with no random weights
weights: trained\lenet.safetensors
inputs: {x: [1, 4]}
layers: [relu]
#> spec.yaml:2:10: there is no file 'trained\lenet.safetensors'
#> help: write / between folders
