--- # a misspelt key
inputs: {x: [1, 4, 8, 8]}
layers:
  - conv: {filters: 2, kernel: 3, paddign: 1}
#> spec.yaml:4:35: unknown key 'paddign' in conv
#> help: did you mean 'padding'?

--- # Keras's key
inputs: {x: [1, 4, 8, 8]}
layers:
  - conv: {filters: 2, kernel_size: 3}
#> spec.yaml:4:24: unknown key 'kernel_size' in conv
#> help: convc calls it 'kernel'

--- # Keras's strides
inputs: {x: [1, 4, 8, 8]}
layers:
  - max_pool: {kernel: 2, strides: 2}
#> spec.yaml:4:27: unknown key 'strides' in max_pool
#> help: convc calls it 'stride'

--- # PyTorch's key
inputs: {x: [1, 4, 8, 8]}
layers:
  - conv: {out_channels: 2, kernel: 3}
#> spec.yaml:4:12: unknown key 'out_channels' in conv
#> help: convc calls it 'filters'

--- # a key that the input settles
inputs: {x: [1, 4, 8, 8]}
layers:
  - conv: {in_channels: 4, filters: 2, kernel: 3}
#> spec.yaml:4:12: unknown key 'in_channels' in conv
#> help: convc takes it from the layer's input: leave it out

--- # a key like no other
inputs: {x: [1, 4, 8, 8]}
layers:
  - dense: {units: 2, colour: red}
#> spec.yaml:4:23: unknown key 'colour' in dense
#> help: known here: 'units', 'axis', 'weights', 'bias', 'name', 'from', 'activation', 'repeat', 'first', 'if'

--- # a misspelt layer
inputs: {x: [1, 4, 8, 8]}
layers:
  - maxpol: 2
#> spec.yaml:4:5: unknown layer 'maxpol'
#> help: did you mean 'max_pool'?

--- # Keras's layer
inputs: {x: [1, 4, 8, 8]}
layers:
  - MaxPooling2D: 2
#> spec.yaml:4:5: unknown layer 'MaxPooling2D'
#> help: convc calls it 'max_pool'

--- # PyTorch's layer
inputs: {x: [1, 4, 8, 8]}
layers:
  - Conv2d: {filters: 2, kernel: 3}
#> spec.yaml:4:5: unknown layer 'Conv2d'
#> help: did you mean 'conv'?

--- # a misspelt activation
inputs: {x: [1, 4, 8, 8]}
layers:
  - dropout: {activation: rleu}
#> spec.yaml:4:27: unknown activation 'rleu'
#> help: did you mean 'relu'?

--- # a layer as an activation
inputs: {x: [1, 4, 8, 8]}
layers:
  - dropout: {activation: prelu}
#> spec.yaml:4:27: prelu cannot follow 'activation'
#> help: make it a layer of its own

--- # a misspelt padding
inputs: {x: [1, 4, 8, 8]}
layers:
  - max_pool: {kernel: 2, padding: casual}
#> spec.yaml:4:36: unknown padding 'casual'
#> help: did you mean 'causal'?

--- # a misspelt filter
inputs: {x: [1, 4, 8, 8]}
layers:
  - conv: {weights: sobol_x}
#> spec.yaml:4:21: unknown filter 'sobol_x'
#> help: did you mean 'sobel_x'?

--- # another convention
convention: tensorflow
inputs: {x: [1, 4, 8, 8]}
layers:
  - relu
#> spec.yaml:2:13: unknown convention 'tensorflow'
#> help: convc calls it 'keras'

--- # a dangling name
inputs: {x: [1, 4, 8, 8]}
layers:
  - relu: {name: first}
  - add: {from: [x, frist]}
#> spec.yaml:5:21: 'frist' names no input or earlier layer
#> help: did you mean 'first'?

--- # a cycle
inputs: {x: [1, 4, 8, 8]}
layers:
  - relu: {name: a, from: b}
  - relu: {name: b, from: a}
#> spec.yaml:4:27: 'b' names no input or earlier layer
#> help: only what stands above can be read: 'x'

--- # a duplicate name
inputs: {x: [1, 4, 8, 8]}
layers:
  - relu: {name: a}
  - relu: {name: a}
#> spec.yaml:5:18: duplicate name 'a', first given on line 4
#> help: give each input and layer a name of its own

--- # a layer with an input's name
inputs: {x: [1, 4, 8, 8]}
layers:
  - relu: {name: x}
#> spec.yaml:4:18: duplicate name 'x', first given on line 2
#> help: give each input and layer a name of its own

--- # an unknown output
outputs: [scores]
inputs: {x: [1, 4, 8, 8]}
layers:
  - relu: {name: y}
#> spec.yaml:2:11: 'scores' names no input or earlier layer
#> help: only what stands above can be read: 'x', 'y'

--- # a duplicate output
outputs: [y, y]
inputs: {x: [1, 4, 8, 8]}
layers:
  - relu: {name: y}
#> spec.yaml:2:14: duplicate output 'y'
#> help: list each output once

--- # a key for training
inputs: {x: [1, 4]}
layers:
  - relu: {inplace: true}
#> spec.yaml:4:12: unknown key 'inplace' in relu
#> help: it changes nothing at inference: leave it out

--- # Python's arguments
inputs: {x: [1, 4]}
layers:
  - dense: {units=3}
#> spec.yaml:4:13: unknown key 'units=3' in dense
#> help: write `key: value`
