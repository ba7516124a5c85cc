cmake_minimum_required(VERSION 3.21)
project(classify_digits C)

find_package(convc REQUIRED)
convc_add_network(lenet MODEL ../../specs/lenet.yaml)

include(../image_file/image_file.cmake)

add_executable(classify_digits classify_digits.c)
target_link_libraries(classify_digits PRIVATE lenet image_file)

if(PROJECT_IS_TOP_LEVEL)
  enable_testing()
  convc_add_golden_test(lenet goldens)
endif()
