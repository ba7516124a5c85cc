find_package(nlohmann_json REQUIRED)
find_package(PNG 1.6.31 REQUIRED)
find_package(JPEG REQUIRED)
find_path(EXIF_INCLUDE_DIR libexif/exif-data.h REQUIRED)
find_library(EXIF_LIBRARY exif REQUIRED)
find_path(SNDFILE_INCLUDE_DIR sndfile.h REQUIRED)
find_library(SNDFILE_LIBRARY sndfile REQUIRED)

convc_component(files USES graph onnx
                LINKS nlohmann_json::nlohmann_json PNG::PNG JPEG::JPEG ${EXIF_LIBRARY} ${SNDFILE_LIBRARY})
target_include_directories(convc_files SYSTEM PRIVATE ${EXIF_INCLUDE_DIR} ${SNDFILE_INCLUDE_DIR})
