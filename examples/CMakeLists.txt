# Each example is a project of its own, written for an installed convc. Here they are built against this tree,
# for the demo and for the linter. The package's targets and functions exist already, so its file can be empty.
set(convc_DIR ${CMAKE_CURRENT_BINARY_DIR}/package)
file(CONFIGURE OUTPUT ${convc_DIR}/convcConfig.cmake CONTENT "")

file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list ${lists})
  get_filename_component(directory ${list} DIRECTORY)
  if(NOT EXISTS ${directory}/toolchain.cmake)
    add_subdirectory(${directory})
  endif()
endforeach()
