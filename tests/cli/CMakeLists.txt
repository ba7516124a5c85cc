find_package(nlohmann_json REQUIRED)
find_package(ZLIB REQUIRED)

# The MNIST scorer, here with specs/lenet.yaml as C++. A test links it with another model.
convc_add_network(digits MODEL ${PROJECT_SOURCE_DIR}/specs/lenet.yaml EMIT cpp)
add_executable(count_digits programs/count_digits.c)
target_link_libraries(count_digits PRIVATE digits ZLIB::ZLIB)
convc_enable_warnings(count_digits)

convc_test(cli SHARED SLOW LINKS convc_tools nlohmann_json::nlohmann_json)
add_dependencies(test_cli convc convc_runtime classify_digits count_digits)
set(build_facts
    BUILD_DIR="${PROJECT_BINARY_DIR}" CMAKE_PROGRAM="${CMAKE_COMMAND}"
    C_COMPILER="${CMAKE_C_COMPILER}" CXX_COMPILER="${CMAKE_CXX_COMPILER}")
set_source_files_properties(workbench.cpp PROPERTIES COMPILE_DEFINITIONS "${build_facts}")
