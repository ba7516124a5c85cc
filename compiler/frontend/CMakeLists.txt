# A part includes only those before it.
foreach(part onnx files spec)
  add_subdirectory(${part})
endforeach()

convc_component(frontend USES graph onnx files spec)
