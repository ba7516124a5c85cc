# The library `image_file`, for the examples that read images.
include_guard(GLOBAL)

find_package(PkgConfig REQUIRED)
pkg_check_modules(codecs REQUIRED IMPORTED_TARGET libpng libjpeg libexif)

add_library(image_file STATIC ${CMAKE_CURRENT_LIST_DIR}/image_file.c)
target_include_directories(image_file PUBLIC ${CMAKE_CURRENT_LIST_DIR})
target_link_libraries(image_file PRIVATE PkgConfig::codecs)
