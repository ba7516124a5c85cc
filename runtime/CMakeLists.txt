# This file stands alone: a cross build adds the installed copy of this folder, to build the runtime for its target.
enable_language(C)

# A file for each part, so that a program links only what it calls: only threads.c needs pthreads.
add_library(convc_runtime STATIC src/cpu.c src/float_modes.c src/dispatch.c src/executor.c)
add_library(convc::runtime ALIAS convc_runtime)

# Protected symbols keep each plug-in on its own copy of the runtime.
set_target_properties(convc_runtime PROPERTIES EXPORT_NAME runtime C_STANDARD 11 C_EXTENSIONS ON
                                               POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET protected)
target_include_directories(convc_runtime PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)

if(UNIX)
  find_package(Threads REQUIRED)
  target_sources(convc_runtime PRIVATE src/threads.c)
  target_link_libraries(convc_runtime PRIVATE Threads::Threads)
endif()
