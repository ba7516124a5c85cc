# Configure with --toolchain toolchain.cmake.
cmake_minimum_required(VERSION 3.21)
project(keyword_spotter C CXX)

find_package(convc REQUIRED)
option(INT8 "Use the quantised network" OFF)
if(INT8)
  convc_add_network(keywords MODEL int8/keywords.onnx TARGET generic)
  set(goldens int8/goldens)
else()
  convc_add_network(keywords MODEL keywords.yaml TARGET generic RANDOM_WEIGHTS)
  set(goldens goldens)
endif()

add_library(board OBJECT board.c)
target_link_options(board PUBLIC -nostartfiles --specs=nano.specs -T ${PROJECT_SOURCE_DIR}/board.ld)

# Nothing here defines _sbrk, so the firmware would not link if it used the heap.
add_executable(keyword_spotter keyword_spotter.c)
target_link_libraries(keyword_spotter PRIVATE keywords board)
target_link_options(keyword_spotter PRIVATE LINKER:--print-memory-usage)
set_target_properties(keyword_spotter PROPERTIES LINKER_LANGUAGE C) # the network needs no C++ library

# The harness uses <stdio.h>, which newlib's rdimon provides over semihosting.
enable_testing()
convc_add_golden_test(keywords ${goldens})
target_link_libraries(keywords_harness PRIVATE board)
target_link_options(keywords_harness PRIVATE --specs=rdimon.specs)
