# convc inside another project, through FetchContent or add_subdirectory: the runtime and the compiler, with no
# tests, examples or install rules.

set(CONVC_EXECUTABLE "" CACHE FILEPATH "A convc that runs on the build machine, to use instead of building one")

add_subdirectory(runtime EXCLUDE_FROM_ALL)

if(CONVC_EXECUTABLE)
  add_executable(convc::convc IMPORTED GLOBAL)
  set_target_properties(convc::convc PROPERTIES IMPORTED_LOCATION ${CONVC_EXECUTABLE})
elseif(CMAKE_CROSSCOMPILING)
  message(FATAL_ERROR "A cross build needs a convc that runs on the build machine: pass -DCONVC_EXECUTABLE=PATH")
else()
  # The other project's flags reach this one, but must change neither its arithmetic nor its error handling.
  add_compile_options(-fno-fast-math -fexceptions -frtti)
  add_link_options(-fno-fast-math)
  set(CMAKE_UNITY_BUILD OFF)
  add_subdirectory(compiler EXCLUDE_FROM_ALL)
endif()
