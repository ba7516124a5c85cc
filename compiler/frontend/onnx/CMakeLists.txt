find_package(Protobuf REQUIRED)
find_package(ONNX REQUIRED)

# Only the messages: the library's checker and shape inference may be older than the model.
convc_component(onnx USES graph LINKS onnx_proto)

file(GLOB operators CONFIGURE_DEPENDS operators/*.cpp)
target_sources(convc_onnx PRIVATE ${operators})
