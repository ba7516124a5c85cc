--- # a block that uses itself
blocks:
  a: [relu, b]
  b: [a]
inputs: {x: [1, 4, 8, 8]}
layers:
  - a
#> spec.yaml:4:7: block 'a' is recursive: a -> b -> a
#> help: a block cannot use itself; 'repeat' applies one several times

--- # a missing argument
blocks:
  a: {parameters: [width], layers: [dense: $width]}
inputs: {x: [1, 4, 8, 8]}
layers:
  - a
#> spec.yaml:6:5: block 'a' needs 'width'
#> help: add `width: ...`

--- # a misspelt argument
blocks:
  a: {parameters: [width], layers: [dense: $width]}
inputs: {x: [1, 4, 8, 8]}
layers:
  - a: {widht: 2}
#> spec.yaml:6:9: unknown key 'widht' in block 'a'
#> help: did you mean 'width'?

--- # a misspelt parameter
blocks:
  a: {parameters: [width], layers: [dense: $widht]}
inputs: {x: [1, 4, 8, 8]}
layers:
  - a: 2
#> spec.yaml:3:44: unknown parameter '$widht'
#> help: did you mean '$width'?

--- # a reserved parameter
blocks:
  a: {parameters: [index], layers: [relu]}
inputs: {x: [1, 4, 8, 8]}
layers:
  - a
#> spec.yaml:3:20: 'index' already has a meaning in every block
#> help: give the parameter another name

--- # a block with a layer's name
blocks:
  relu: [tanh]
inputs: {x: [1, 4, 8, 8]}
layers:
  - relu
#> spec.yaml:3:3: 'relu' is already a kind of layer
#> help: give the block another name

--- # a name from outside the block
blocks:
  a: [relu: {from: x}]
inputs: {x: [1, 4, 8, 8]}
layers:
  - a
#> spec.yaml:3:20: 'x' names no input or earlier layer of this block
#> help: only what stands above can be read: 'input'

--- # too few inputs
blocks:
  a: {inputs: [p, q], layers: [add]}
inputs: {x: [1, 4, 8, 8]}
layers:
  - a
#> spec.yaml:6:5: block 'a' takes 2 inputs, but gets 1
#> help: list them in 'from'

--- # an error in one of the repeats
blocks:
  a: [max_pool: {name: pool, kernel: 2}]
inputs: {x: [1, 4, 8, 8]}
layers:
  - a: {name: down, repeat: 4}
#> spec.yaml:3:7: window spans 2 (kernel 2, dilation 1) but the padded input is 1 (0 + 1 + 0) (in layer 'down.3.pool')
#> help: add 1 to the padding, or use a smaller kernel or dilation

--- # a fraction from a formula
inputs: {x: [1, 4, 8, 8]}
layers:
  - max_pool: {repeat: 1, kernel: ($index + 3) / 2}
#> spec.yaml:4:35: 'kernel' must be a whole number, but is 1.5
#> help: docs/spec.md gives the values that each key takes

--- # a broken formula
inputs: {x: [1, 4, 8, 8]}
layers:
  - max_pool: {repeat: 1, kernel: 2 ^ $index}
#> spec.yaml:4:35: in the formula '2 ^ $index': expected an operator at '^ $index'
#> help: a formula has numbers, $parameters, + - * / // % **, comparisons, and, or and parentheses; put text that has a $ in quotes

--- # a division by zero
inputs: {x: [1, 4, 8, 8]}
layers:
  - max_pool: {repeat: 1, kernel: 2 / $index}
#> spec.yaml:4:35: in the formula '2 / $index': it divides by zero or overflows
#> help: a formula has numbers, $parameters, + - * / // % **, comparisons, and, or and parentheses; put text that has a $ in quotes

--- # a parameter outside a block
inputs: {x: [1, 4]}
layers:
  - dense: $width
#> spec.yaml:4:12: 'units' must be a whole number, but is '$width'
#> help: a $parameter works only without quotes, in a block or a repeated layer

--- # first without repeat
inputs: {x: [1, 4, 8, 8]}
layers:
  - max_pool: {kernel: 2, first: {stride: 1}}
#> spec.yaml:4:34: 'first' is only for a layer with 'repeat'
#> help: add 'repeat', or move these keys into the layer

--- # a vast repeat
inputs: {x: [1, 4, 8, 8]}
layers:
  - relu: {repeat: 1e9}
#> spec.yaml:4:20: 'repeat' must be within the limit of 100000 nodes, but is 1e9
#> help: docs/spec.md gives the values that each key takes

--- # repeats that multiply
blocks:
  a: [dropout: {repeat: 1000}]
inputs: {x: [1, 4, 8, 8]}
layers:
  - a: {repeat: 1000}
#> spec.yaml:3:7: the spec expands past the limit of 100000 nodes
#> help: look at each 'repeat': those in nested blocks multiply

--- # an unknown key in a block that nothing uses
blocks:
  a: [conv: {filters: $width, kernal: 3}]
inputs: {x: [1, 4]}
layers: [relu]
#> spec.yaml:3:31: unknown key 'kernal' in conv
#> help: did you mean 'kernel'?

--- # an unknown layer there, after those that only a use can check
blocks:
  a: [$kind, conv: $keys, conv: {$key: 1}, relu: {first: $keys, activation: $kind}, sofmax]
inputs: {x: [1, 4]}
layers: [relu]
#> spec.yaml:3:85: unknown layer 'sofmax'
#> help: did you mean 'softmax'?

--- # an unknown key of an activation, in a block that is switched off
blocks:
  a: [dense: {activation: {elu: {alhpa: 2}}}]
inputs: {x: [1, 4]}
layers: [a: {if: false}]
#> spec.yaml:3:34: unknown key 'alhpa' in elu
#> help: did you mean 'alpha'?
