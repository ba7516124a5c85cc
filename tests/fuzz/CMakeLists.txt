find_package(Protobuf REQUIRED)
find_package(ONNX REQUIRED)

option(CONVC_FUZZ "Link the fuzzer. It needs Clang, and the flags of the preset 'fuzz'" OFF)

# Every build compiles all of the fuzzer, and its test replays the seeds.
add_library(convc_fuzz STATIC libfuzzer.cpp mutate_message.cpp mutate_spec.cpp targets.cpp)
target_include_directories(convc_fuzz PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(convc_fuzz PUBLIC convc_frontend PRIVATE onnx_proto)
target_compile_definitions(convc_fuzz PRIVATE CONVC_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
convc_enable_warnings(convc_fuzz)

add_executable(test_fuzz seeds_test.cpp)
target_link_libraries(test_fuzz PRIVATE convc_test_support convc_fuzz)
convc_enable_warnings(test_fuzz)
add_test(NAME fuzz_seeds COMMAND test_fuzz)

if(CONVC_FUZZ)
  # libFuzzer's references to its optional hooks are weak, and would not pull them out of a library.
  add_executable(fuzz libfuzzer.cpp)
  target_link_libraries(fuzz PRIVATE convc_fuzz)
  target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
endif()
