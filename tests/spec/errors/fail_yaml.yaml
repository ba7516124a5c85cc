--- # an unclosed bracket
inputs: {x: [1, 4}
layers: [relu]
#> spec.yaml:2:18: this is not valid YAML: illegal flow end
#> help: look here and just above for an unclosed bracket, wrong indentation, or a tab or no-break space

--- # a tab
inputs:
	x: [1, 4]
layers: [relu]
#> spec.yaml:3:3: this is not valid YAML: illegal map value
#> help: look here and just above for an unclosed bracket, wrong indentation, or a tab or no-break space

--- # a duplicate key
inputs: {x: [1, 4, 8, 8]}
layers:
  - conv: {filters: 2, kernel: 3, filters: 4}
#> spec.yaml:4:35: duplicate key 'filters', first given on line 4
#> help: keep one of the two

--- # two documents
inputs: {x: [1, 4]}
---
layers: [relu]
#> spec.yaml:4:1: a second YAML document starts here
#> help: a spec is one document

--- # a tag
inputs: {x: [1, 4]}
layers: !include layers.yaml
#> spec.yaml:3:9: the YAML tag '!include' means nothing in a spec
#> help: remove it

--- # an alias of itself
layers: &all [*all]
#> spec.yaml:2:15: this alias stands inside the value that it names
#> help: move it after that value

--- # aliases that multiply
a: &a [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
b: &b [*a, *a, *a, *a, *a, *a, *a, *a, *a, *a]
c: &c [*b, *b, *b, *b, *b, *b, *b, *b, *b, *b]
d: &d [*c, *c, *c, *c, *c, *c, *c, *c, *c, *c]
e: &e [*d, *d, *d, *d, *d, *d, *d, *d, *d, *d]
f: &f [*e, *e, *e, *e, *e, *e, *e, *e, *e, *e]
g: &g [*f, *f, *f, *f, *f, *f, *f, *f, *f, *f]
h: &h [*g, *g, *g, *g, *g, *g, *g, *g, *g, *g]
#> spec.yaml:7:36: aliases expand past the limit of 1000000 values
#> help: repeat layers with a block, and keep large weights in a file

--- # keys beside their layer
inputs: {x: [1, 4]}
layers:
  - dense:
    units: 3
#> spec.yaml:5:5: 'units' stands beside 'dense', but a layer is one kind with its keys inside
#> help: indent the layer's keys further than its kind, or write `- conv: {filters: 8, kernel: 3}`

--- # layers without dashes
inputs: {x: [1, 4]}
layers:
  dense: {units: 3}
#> spec.yaml:4:3: 'layers' must be a list, but is a map
#> help: start each layer's line with '- '

--- # no space after a colon
inputs: {x: [1, 4, 8, 8]}
layers:
  - dense: {units:3}
#> spec.yaml:4:13: unknown key 'units:3' in dense
#> help: YAML needs a space after the colon

--- # a misspelt top-level key
input: {x: [1, 4]}
layers: [relu]
#> spec.yaml:2:1: unknown key 'input' in the spec
#> help: did you mean 'inputs'?

--- # no layers
inputs: {x: [1, 4]}
#> spec.yaml:2:1: the spec needs 'layers'
#> help: add `layers: ...`

--- # an empty list of layers
inputs: {x: [1, 4]}
layers: []
#> spec.yaml:3:9: 'layers' is an empty list
#> help: give at least one item

--- # a quote that takes the layers after it
inputs: {x: [1, 4]}
layers:
  - relu:
      name: "first
  - tanh
#> spec.yaml:5:13: this text runs on to the end of the spec, or ends in a space
#> help: close its quote right after it

--- # a layer indented into a name
inputs: {x: [1, 4]}
layers:
  - relu:
      name: first
        - tanh
#> spec.yaml:5:13: the name 'first - tanh' seems to have run into what follows it
#> help: look for a missing comma or a line that is indented too far, or else put the name in quotes

--- # a key that a name swallows
inputs: {x: [1, 4]}
layers:
  - relu: {name: first activation:tanh}
#> spec.yaml:4:18: the name 'first activation:tanh' seems to have run into what follows it
#> help: look for a missing comma or a line that is indented too far, or else put the name in quotes

--- # no-break spaces from a web page
inputs: {x: [1, 4]}
layers:
  - relu
#> spec.yaml:4:1: unknown key '  - relu' in the spec
#> help: it holds a no-break space: type a plain one
