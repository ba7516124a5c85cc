cmake_minimum_required(VERSION 3.21)
project(two_networks C CXX)

find_package(convc REQUIRED)
convc_add_network(contrast MODEL contrast.yaml)
convc_add_network(classifier MODEL ../../specs/lenet.yaml)

find_package(Threads REQUIRED)
include(../image_file/image_file.cmake)

add_executable(two_networks two_networks.cpp)
target_compile_features(two_networks PRIVATE cxx_std_20)
target_link_libraries(two_networks PRIVATE contrast classifier Threads::Threads image_file)
