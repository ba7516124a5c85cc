add_library(convc_test_support STATIC main.cpp test_files.cpp)
target_include_directories(convc_test_support PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(convc_test_support PUBLIC Catch2::Catch2 convc_support)
set_source_files_properties(test_files.cpp PROPERTIES COMPILE_DEFINITIONS
    "CONVC_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";CONVC_SHARED_DIR=\"${CONVC_SHARED_DIR}\"")
convc_enable_warnings(convc_test_support)
