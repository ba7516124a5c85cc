# How convc's own libraries are built.

option(CONVC_WARNINGS_AS_ERRORS "Stop at a compiler warning in convc's own code" OFF)

function(convc_enable_warnings target)
  # Designated initialisers leave out fields that have defaults, which GCC 12 would report.
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wno-missing-field-initializers
                                           $<$<BOOL:${CONVC_WARNINGS_AS_ERRORS}>:-Werror>)
endfunction()

# Makes the library convc_NAME from the sources in the calling directory.
# USES lists the components that it may include; LINKS lists the outside libraries that stay private to it.
function(convc_component name)
  cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "USES;LINKS")
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(convc_${name} STATIC ${sources})
  list(TRANSFORM ARG_USES PREPEND convc_)
  target_include_directories(convc_${name} PUBLIC ${PROJECT_SOURCE_DIR}/compiler)
  target_link_libraries(convc_${name} PUBLIC fmt::fmt ${ARG_USES} PRIVATE ${ARG_LINKS})
  convc_enable_warnings(convc_${name})
  # Fused arithmetic in convc itself would make the weights that it writes depend on the machine that built it.
  target_compile_options(convc_${name} PRIVATE -ffp-contract=off)
endfunction()
