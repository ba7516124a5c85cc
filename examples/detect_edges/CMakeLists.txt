cmake_minimum_required(VERSION 3.21)
project(detect_edges C)

find_package(convc REQUIRED)
convc_add_network(edges MODEL edges.yaml SHAPES tile=1x1x66x130)

include(../image_file/image_file.cmake)

add_executable(detect_edges detect_edges.c)
target_link_libraries(detect_edges PRIVATE edges image_file)
