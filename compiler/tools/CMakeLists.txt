find_package(nlohmann_json REQUIRED)

convc_component(tools USES graph files onnx loop lower backend LINKS nlohmann_json::nlohmann_json)
set_source_files_properties(exact_marker.cpp PROPERTIES COMPILE_DEFINITIONS CONVC_VERSION="${PROJECT_VERSION}")

# The text files that convc carries inside it: see embedded.h.
file(GLOB_RECURSE embedded CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/*.css
     ${PROJECT_SOURCE_DIR}/runtime/src/*.[ch] ${PROJECT_SOURCE_DIR}/runtime/include/*.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${embedded})
set(rows "")
foreach(file IN LISTS embedded)
  file(READ ${file} text)
  file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR} ${file})
  string(APPEND rows "{\"${name}\", R\"embedded(${text})embedded\"},\n")
endforeach()
configure_file(embedded.cpp.in embedded.cpp @ONLY)
target_sources(convc_tools PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)
