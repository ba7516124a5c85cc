--- # a zero stride, with no random weights
inputs: {x: [1, 4, 8, 8]}
layers:
  - conv: {filters: 2, kernel: 3, stride: 0}
#> spec.yaml:4:43: 'stride' must be at least 1, but is 0
#> help: docs/spec.md gives the values that each key takes

--- # a fractional stride
inputs: {x: [1, 4, 8, 8]}
layers:
  - conv: {filters: 2, kernel: 3, stride: 1.5}
#> spec.yaml:4:43: 'stride' must be a whole number, but is 1.5
#> help: docs/spec.md gives the values that each key takes

--- # a word for a number
inputs: {x: [1, 4, 8, 8]}
layers:
  - conv: {filters: many, kernel: 3}
#> spec.yaml:4:21: 'filters' must be a whole number, but is 'many'
#> help: docs/spec.md gives the values that each key takes

--- # a size with an x
inputs: {x: [1, 4, 8, 8]}
layers:
  - conv: {filters: 2, kernel: 3x3}
#> spec.yaml:4:32: 'kernel' must be a whole number, but is '3x3'
#> help: write several numbers as a list, such as [3, 3], and a decimal with a point, such as 0.5

--- # an empty value
inputs: {x: [1, 4, 8, 8]}
layers:
  - conv:
      filters:
      kernel: 3
#> spec.yaml:5:7: 'filters' must be a whole number, but is empty
#> help: docs/spec.md gives the values that each key takes

--- # a size that overflows
inputs: {x: [1, 4, 8, 8]}
layers:
  - conv: {filters: 99999999999999999999, kernel: 3}
#> spec.yaml:4:21: 'filters' must be within the limit of 2147483647, but is 99999999999999999999
#> help: docs/spec.md gives the values that each key takes

--- # a missing key
inputs: {x: [1, 4, 8, 8]}
layers:
  - conv: {filters: 2}
#> spec.yaml:4:5: conv needs 'kernel'
#> help: add `kernel: ...`, or give weights for it to follow from

--- # too many axes
inputs: {x: [1, 4, 8, 8]}
layers:
  - max_pool: {kernel: [2, 2, 2]}
#> spec.yaml:4:24: 'kernel' must be one value, or a list of 2 with one for each spatial axis, but is a list of 3
#> help: docs/spec.md gives the values that each key takes

--- # two sides in 1-D
inputs: {x: [1, 1, 8]}
layers:
  - pad: [1, 2]
#> spec.yaml:4:10: 'padding' must be one value, or a list of 1 with one for each spatial axis, but is a list of 2
#> help: an axis with unequal sides takes a list of its own: [[1, 2]] in 1-D, [[0, 1], [2, 3]] in 2-D

--- # a negative padding
inputs: {x: [1, 4, 8, 8]}
layers:
  - pad: -1
#> spec.yaml:4:10: 'padding' must be at least 0, but is -1
#> help: docs/spec.md gives the values that each key takes

--- # a named padding with no window
inputs: {x: [1, 4, 8, 8]}
layers:
  - pad: same
#> spec.yaml:4:5: pad needs 'kernel'
#> help: a named padding depends on the window that follows it

--- # a window past the input, with no random weights
inputs: {x: [1, 1, 5]}
layers:
  - conv: {filters: 32, kernel: 5, dilation: 2, padding: 1}
#> spec.yaml:4:5: window spans 9 (kernel 5, dilation 2) but the padded input is 7 (1 + 5 + 1)
#> help: add 2 to the padding, or use a smaller kernel or dilation

--- # a padded mean with no mode
inputs: {x: [1, 4, 8, 8]}
layers:
  - avg_pool: {kernel: 3, padding: 1}
#> spec.yaml:4:5: a padded avg_pool must name its 'pad_mode'
#> help: `pad_mode: zero` counts the padding in the mean, as PyTorch does; `pad_mode: ignore` leaves it out, as Keras does

--- # ignoring a convolution's padding
inputs: {x: [1, 4, 8, 8]}
layers:
  - conv: {weights: box, padding: 1, pad_mode: ignore}
#> spec.yaml:4:48: pad_mode 'ignore' is for pools only, not for conv
#> help: use 'zero'

--- # a value that the mode leaves unused
inputs: {x: [1, 4, 8, 8]}
layers:
  - pad: {padding: 1, pad_mode: reflect, pad_value: 2}
#> spec.yaml:4:53: 'pad_value' has no effect with pad_mode 'reflect'
#> help: use `pad_mode: constant`, or remove 'pad_value'

--- # a word for a flag
inputs: {x: [1, 4, 8, 8]}
layers:
  - max_pool: {kernel: 2, ceil_mode: maybe}
#> spec.yaml:4:38: 'ceil_mode' must be true or false, but is 'maybe'
#> help: docs/spec.md gives the values that each key takes

--- # groups that do not divide
inputs: {x: [1, 4, 8, 8]}
layers:
  - conv: {filters: 6, kernel: 1, groups: 3}
#> spec.yaml:4:43: the 4 input channels do not divide into 3 groups
#> help: 'groups' must divide both the input's channels and 'filters'

--- # a forgotten flatten
inputs: {x: [1, 4, 8, 8]}
layers:
  - dense: 10
#> spec.yaml:4:5: dense takes batch x features, but its input is 1x4x8x8
#> help: put 'flatten' before it, or name the 'axis' that it acts on

--- # no spatial axis
inputs: {x: [1, 4]}
layers:
  - max_pool: 2
#> spec.yaml:4:5: max_pool needs a batch axis, a channel axis and one to three spatial axes, but its input is 1x4
#> help: an image is [1, 3, height, width], and a signal [1, channels, length]

--- # one input to add
inputs: {x: [1, 4, 8, 8]}
layers:
  - add: {from: x}
#> spec.yaml:4:5: add needs two or more inputs, but gets 1
#> help: list them all, as in `from: [a, b]`, or give a 'value'

--- # one input to average, which takes no value
inputs: {x: [1, 4, 8, 8]}
layers:
  - average
#> spec.yaml:4:5: average needs two or more inputs, but gets 1
#> help: list them all, as in `from: [a, b]`

--- # shapes that do not add
inputs: {x: [1, 4, 8, 8]}
layers:
  - max_pool: {name: p, kernel: 2}
  - add: {from: [x, p]}
#> spec.yaml:5:5: cannot combine 1x4x8x8 and 1x4x4x4: axis 3 is 8 in one and 4 in the other
#> help: along each axis the sizes must be equal, or one of them 1

--- # two inputs to one layer
inputs: {x: [1, 4, 8, 8]}
layers:
  - split: 2
  - relu
#> spec.yaml:5:5: relu takes one input, but gets 2
#> help: name one with 'from'; one of a layer's several results is LAYER.0, LAYER.1 and so on

--- # an uneven split
inputs: {x: [1, 4, 8, 8]}
layers:
  - split: 3
#> spec.yaml:4:12: axis 1 of 1x4x8x8 is 4, which does not divide into 3 parts
#> help: give unequal parts with 'sizes'

--- # a reshape that loses elements
inputs: {x: [1, 4, 8, 8]}
layers:
  - reshape: [1, 5, -1]
#> spec.yaml:4:14: cannot reshape 1x4x8x8 (256 elements) to a multiple of 5 elements
#> help: the shape starts with the batch; one -1 takes what is left

--- # an axis past the last
inputs: {x: [1, 4, 8, 8]}
layers:
  - softmax: {axis: 4}
#> spec.yaml:4:21: 'axis' must be from -4 to 3 for an input of 4 axes, but is 4
#> help: axis 0 is the batch and axis 1 the channels

--- # a crop of everything
inputs: {x: [1, 4, 8, 8]}
layers:
  - crop: 4
#> spec.yaml:4:5: the amounts -4 and -4 crop all 8 elements from axis 2 of 1x4x8x8

--- # a vast upsampling
inputs: {x: [1, 4, 8, 8]}
layers:
  - upsample: 1e9
#> spec.yaml:4:15: a scale of 1000000000 turns a size of 8 into 8000000000
#> help: a size must be from 1 to the limit of 2147483647

--- # a vast tensor
inputs: {x: [1, 4, 8, 8]}
layers:
  - pad: 100000
#> spec.yaml:4:5: a tensor of 1x4x200008x200008 is past the limit of 2147483647 elements

--- # too few means
inputs: {x: [1, 4, 8, 8]}
layers:
  - normalize: {mean: [1, 2, 3]}
#> spec.yaml:4:23: 'mean' must be one value, or a list of 4 with one for each channel, but is a list of 3
#> help: docs/spec.md gives the values that each key takes

--- # no spread
inputs: {x: [1, 4, 8, 8]}
layers:
  - normalize: {std: 0}
#> spec.yaml:4:22: 'std' is 0, and normalize divides by it
#> help: use 1 to leave a channel's spread alone

--- # floats as ids
inputs: {x: [1, 4]}
layers:
  - embedding: {units: 2, vocabulary: 9}
#> spec.yaml:4:5: embedding takes integer ids, but its input is float32
#> help: give the input `dtype: int32`

--- # a size of zero
inputs: {x: [1, 0, 8]}
layers:
  - relu
#> spec.yaml:2:17: 'shape' must be at least 1, but is 0
#> help: docs/spec.md gives the values that each key takes

--- # an open axis
inputs: {x: [batch, 3, height, 8]}
layers:
  - relu
#> spec.yaml:2:24: this axis of input 'x' has no size
#> help: give a whole number, or pass --shape x=1x3xSIZEx8

--- # nine axes
inputs: {x: [1, 1, 1, 1, 1, 1, 1, 1, 1]}
layers:
  - relu
#> spec.yaml:2:10: input 'x' has 9 axes, past the limit of 8

--- # a range for bytes
inputs: {x: {shape: [1, 1, 2, 2], dtype: uint8, pixel_range: [0, 1]}}
layers:
  - relu
#> spec.yaml:2:62: 'pixel_range' is only for float32, and input 'x' is uint8
#> help: integers hold pixels from 0 to 255; a 'normalize' layer scales them

--- # half a range
inputs: {x: {shape: [1, 1, 2, 2], pixel_range: 255}}
layers:
  - relu
#> spec.yaml:2:48: a pixel range is two different numbers, LO:HI, but this is '255'
#> help: give the values of black and white, such as 0:1, 0:255 or -1:1

--- # two ways to size a transposed convolution
inputs: {x: [1, 1, 8]}
layers:
  - conv_transpose: {filters: 1, kernel: 3, stride: 2, padding: same, output_padding: 1}
#> spec.yaml:4:87: frameworks differ on what 'output_padding' means with a 'same' padding
#> help: remove it for an output of input x stride, or give the padding as a number

--- # a tuple
inputs: {x: [1, 4, 8, 8]}
layers:
  - max_pool: {kernel: (2, 2)}
#> spec.yaml:4:28: unknown key '2)' in max_pool
#> help: a comma starts a new key: write several numbers as [3, 3], and a decimal as 0.5

--- # a decimal comma
inputs: {x: [1, 4]}
layers:
  - leaky_relu: 0,1
#> spec.yaml:4:17: 'slope' must be a finite number, but is '0,1'
#> help: write several numbers as a list, such as [3, 3], and a decimal with a point, such as 0.5

--- # Keras's last axis
convention: keras
inputs: {x: [1, 4, 8, 8]}
layers:
  - softmax: {axis: -1}
#> spec.yaml:5:21: axis -1 is ambiguous under `convention: keras`: Keras has the channels there, and a spec has them first
#> help: write 1 for the channels, or 3 for the last spatial axis

--- # bounds that cross
inputs: {x: [1, 4]}
layers:
  - hard_tanh: 6
#> spec.yaml:4:5: 'min' is 6, which is above the 'max' of 1
#> help: give both, the lower as 'min'

--- # a divisor of zero
inputs: {x: [1, 4]}
layers:
  - softplus: {beta: 0}
#> spec.yaml:4:22: 'beta' must be other than 0, but is 0
#> help: softplus divides by it

--- # inputs for a value
inputs: {a: [1, 2], b: [1, 2]}
layers:
  - add: [a, b]
#> spec.yaml:4:11: 'value' must be a number, but is 'a'
#> help: name the inputs with `add: {from: [a, b]}`

--- # a parameter that cannot be negative
inputs: {x: [1, 4]}
layers:
  - soft_shrink: -1
#> spec.yaml:4:18: 'lambda' must be at least 0, but is -1
#> help: docs/spec.md gives the values that each key takes
