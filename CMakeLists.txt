cmake_minimum_required(VERSION 3.21)
# LLVM's package runs C compile checks, and the runtime is C.
project(convc VERSION 0.2.0 LANGUAGES C CXX
        DESCRIPTION "Compiles a convolutional network with fixed shapes into kernels made for it")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

include(cmake/Component.cmake)
include(cmake/Network.cmake)
include(cmake/GoldenTest.cmake)

if(NOT PROJECT_IS_TOP_LEVEL)
  include(cmake/Subproject.cmake)
  return()
endif()

add_subdirectory(runtime)
convc_enable_warnings(convc_runtime)
add_subdirectory(compiler)
add_subdirectory(examples EXCLUDE_FROM_ALL)
include(cmake/Install.cmake)
include(cmake/Packages.cmake)

option(CONVC_BUILD_TESTS "Build convc's tests" ON)
if(CONVC_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
