find_package(yaml-cpp REQUIRED)

# The package gained its namespace in version 0.8.
convc_component(spec USES graph files onnx LINKS $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)
