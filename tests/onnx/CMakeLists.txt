find_package(Protobuf REQUIRED)
find_package(ONNX REQUIRED)

convc_test(onnx LINKS convc_onnx convc_tools onnx_proto)

add_test(NAME onnx_against_peers
         COMMAND ${PROJECT_SOURCE_DIR}/tests/support/python.sh ${CMAKE_CURRENT_SOURCE_DIR}/against_peers.py
                 ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/convc)
set_tests_properties(onnx_against_peers PROPERTIES LABELS slow SKIP_RETURN_CODE 77)
