# Filters a WAV file in blocks of 64 samples, as an audio plug-in would.
cmake_minimum_required(VERSION 3.21)
project(filter_wav C)

find_package(convc REQUIRED)
find_path(SNDFILE_INCLUDE_DIR sndfile.h REQUIRED)
find_library(SNDFILE_LIBRARY sndfile REQUIRED)

convc_add_network(echo MODEL echo.yaml STREAM 64)

add_executable(filter_wav filter_wav.c)
target_include_directories(filter_wav SYSTEM PRIVATE ${SNDFILE_INCLUDE_DIR})
target_link_libraries(filter_wav PRIVATE echo ${SNDFILE_LIBRARY})
