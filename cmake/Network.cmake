# convc_add_network(NAME MODEL file [EMIT obj|cpp|llvm] [TARGET target] [THREADS n] [OPTIMIZE speed|size]
#                   [MATH fast|reproducible] [UNROLL auto|full] [STREAM frames] [STREAM_AXIS axis]
#                   [SHAPES input=1x3x224x224...] [RANDOM_WEIGHTS] [CONSTANT_TIME])
#
# Compiles the model into the static library NAME. Link it, and include "NAME.h". The network is compiled again
# when the model, a file that it reads, an option or convc changes. docs/building.md describes the options.
#
# It needs the targets convc::convc, which runs on the build machine, and convc::runtime.

cmake_policy(VERSION 3.21)

function(convc_add_network name)
  set(passed_on TARGET THREADS OPTIMIZE MATH UNROLL STREAM STREAM_AXIS)
  cmake_parse_arguments(PARSE_ARGV 1 ARG "RANDOM_WEIGHTS;CONSTANT_TIME" "MODEL;EMIT;${passed_on}" "SHAPES")
  _convc_check_arguments("convc_add_network(${name})")
  if(NOT DEFINED ARG_MODEL)
    message(FATAL_ERROR "convc_add_network(${name}): name the spec or the ONNX file with MODEL")
  endif()
  _convc_choose_emit_and_target(${name} ARG_EMIT ARG_TARGET)

  # What the network computes. Its golden tests pass these too.
  get_filename_component(model ${ARG_MODEL} ABSOLUTE)
  set(model_arguments ${model})
  _convc_append_options(model_arguments STREAM STREAM_AXIS)
  foreach(shape IN LISTS ARG_SHAPES)
    list(APPEND model_arguments --shape ${shape})
  endforeach()
  if(ARG_RANDOM_WEIGHTS)
    list(APPEND model_arguments --random-weights)
  endif()

  set(arguments ${model_arguments})
  _convc_append_options(arguments EMIT TARGET THREADS OPTIMIZE MATH UNROLL)
  if(ARG_CONSTANT_TIME)
    list(APPEND arguments --constant-time)
  endif()

  set(directory ${CMAKE_CURRENT_BINARY_DIR}/${name}.convc)
  set(stem ${directory}/${name})
  string(REPLACE obj o extension ${ARG_EMIT})
  string(REPLACE llvm ll extension ${extension})
  set(code ${stem}.${extension})
  # CMake's Makefiles add each depfile to a record of those before it, so a weight file that has been removed would
  # keep the network out of date for ever. Without the record, they start again from the depfile.
  set(earlier_depfiles ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${name}.dir/compiler_depend.internal)
  get_property(build_stamp TARGET convc::convc PROPERTY CONVC_BUILD_STAMP)
  add_custom_command(
    OUTPUT ${code} ${stem}.h ${stem}_harness.c
    COMMAND $<TARGET_FILE:convc::convc> compile ${arguments} -o ${directory} --name ${name} --harness
            --depfile ${stem}.d
    COMMAND ${CMAKE_COMMAND} -E rm -f ${earlier_depfiles}
    DEPENDS convc::convc ${build_stamp} ${model}
    DEPFILE ${stem}.d
    COMMENT "Compiling the network ${name}"
    VERBATIM)

  add_library(${name} STATIC ${stem}.h)
  _convc_plain_language(language)
  set_target_properties(${name} PROPERTIES
    LINKER_LANGUAGE ${language}
    ADDITIONAL_CLEAN_FILES ${directory} # a weights file's name is not known beforehand
    CONVC_MODEL_ARGUMENTS "${model_arguments}"
    CONVC_MATH "${ARG_MATH}"
    CONVC_HARNESS ${stem}_harness.c)
  target_include_directories(${name} PUBLIC $<BUILD_INTERFACE:${directory}>)
  target_link_libraries(${name} PUBLIC $<$<NOT:$<PLATFORM_ID:Windows>>:m>)
  if(NOT ARG_TARGET STREQUAL "generic")
    target_link_libraries(${name} PUBLIC convc::runtime)
  endif()

  if(ARG_EMIT STREQUAL "cpp")
    _convc_add_cpp(${name} ${code} ${ARG_TARGET})
  elseif(ARG_EMIT STREQUAL "llvm")
    _convc_add_llvm(${name} ${code})
  else()
    target_sources(${name} PRIVATE ${code})
  endif()
endfunction()

# These two read what cmake_parse_arguments left in the caller, under the prefix ARG.

function(_convc_check_arguments call)
  if(DEFINED ARG_UNPARSED_ARGUMENTS)
    list(GET ARG_UNPARSED_ARGUMENTS 0 word)
    message(FATAL_ERROR "${call}: there is no option '${word}'")
  elseif(DEFINED ARG_KEYWORDS_MISSING_VALUES)
    list(GET ARG_KEYWORDS_MISSING_VALUES 0 keyword)
    message(FATAL_ERROR "${call}: ${keyword} needs a value")
  endif()
endfunction()

# STREAM_AXIS 2 becomes --stream-axis=2.
function(_convc_append_options list)
  foreach(keyword IN LISTS ARGN)
    if(DEFINED ARG_${keyword})
      string(TOLOWER ${keyword} option)
      string(REPLACE _ - option ${option})
      list(APPEND ${list} --${option}=${ARG_${keyword}})
    endif()
  endforeach()
  set(${list} ${${list}} PARENT_SCOPE)
endfunction()

# C, unless the project enables only C++.
function(_convc_plain_language result)
  if(CMAKE_C_COMPILER_LOADED)
    set(${result} C PARENT_SCOPE)
  else()
    set(${result} CXX PARENT_SCOPE)
  endif()
endfunction()

# The target that every CPU of the platform being built for can run; empty if convc has no name for it.
function(_convc_baseline_target result)
  set(platform ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}-${CMAKE_SIZEOF_VOID_P})
  if(platform MATCHES "^Linux-(x86_64|amd64|AMD64)-8$")
    set(${result} x86-64 PARENT_SCOPE)
  elseif(platform MATCHES "^Linux-(aarch64|arm64|ARM64)-8$")
    set(${result} aarch64 PARENT_SCOPE)
  elseif(CMAKE_SYSTEM_NAME MATCHES "^Generic")
    set(${result} generic PARENT_SCOPE)
  else()
    set(${result} "" PARENT_SCOPE)
  endif()
endfunction()

# Gives the two variables their defaults, and refuses a choice whose code this build could not link.
function(_convc_choose_emit_and_target name emit_variable target_variable)
  set(emit "${${emit_variable}}")
  set(target "${${target_variable}}")
  set(platform "${CMAKE_SYSTEM_NAME} on ${CMAKE_SYSTEM_PROCESSOR}")
  if(CMAKE_SIZEOF_VOID_P EQUAL 4)
    string(PREPEND platform "32-bit ")
  endif()
  string(COMPARE NOTEQUAL ${platform} "${CMAKE_HOST_SYSTEM_NAME} on ${CMAKE_HOST_SYSTEM_PROCESSOR}" for_another_platform)

  if(target STREQUAL "" AND (for_another_platform OR emit STREQUAL "cpp"))
    _convc_baseline_target(target)
  elseif(target STREQUAL "")
    set(target portable)
  endif()
  # An object for `generic` is one for the build machine.
  if(emit STREQUAL "" AND for_another_platform AND target STREQUAL "generic")
    set(emit cpp)
  elseif(emit STREQUAL "")
    set(emit obj)
  endif()

  if(NOT emit MATCHES "^(obj|cpp|llvm)$")
    set(problem "EMIT is obj, cpp or llvm, not '${emit}'")
  elseif(target STREQUAL "")
    set(problem "there is no default TARGET for ${platform}: name one")
  elseif(for_another_platform AND target MATCHES "^(native|portable)$")
    set(problem "TARGET ${target} is for the build machine, not for ${platform}")
  elseif(for_another_platform AND target STREQUAL "generic" AND NOT emit STREQUAL "cpp")
    set(problem "in a cross build, TARGET generic needs EMIT cpp")
  elseif(target STREQUAL "portable" AND emit STREQUAL "cpp")
    set(problem "TARGET portable needs EMIT obj or llvm")
  elseif(emit STREQUAL "cpp" AND NOT CMAKE_CXX_COMPILER_LOADED)
    set(problem "the network is C++ here: add CXX to the languages in project()")
  else()
    set(${emit_variable} ${emit} PARENT_SCOPE)
    set(${target_variable} ${target} PARENT_SCOPE)
    return()
  endif()
  message(FATAL_ERROR "convc_add_network(${name}): ${problem}")
endfunction()

# The flag that names the target's CPU. Where the target names none, the toolchain's own flags decide.
function(_convc_cpu_flag result target)
  string(REGEX REPLACE ".*:" "" cpu ${target}) # TRIPLE:CPU
  if(cpu MATCHES "^(generic|aarch64|arm64|x86_64|amd64)$|^(aarch64|arm64|x86_64|amd64)-|-(linux|none|unknown|apple|pc|elf|eabi|wasi)")
    set(${result} "" PARENT_SCOPE)
  elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|amd64|AMD64|i.86)$")
    set(${result} -march=${cpu} PARENT_SCOPE)
  else()
    set(${result} -mcpu=${cpu} PARENT_SCOPE)
  endif()
endfunction()

function(_convc_add_cpp name source target)
  target_sources(${name} PRIVATE ${source})
  # These follow the project's flags, and so override a Debug build's -O0 and an app's -ffast-math.
  _convc_cpu_flag(cpu_flag ${target})
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(${name} PRIVATE -O2 -fno-fast-math ${cpu_flag})
  endif()
  if(target STREQUAL "generic")
    target_compile_features(${name} PRIVATE cxx_std_11)
  else()
    target_compile_features(${name} PRIVATE cxx_std_17)
    # The source would otherwise look for its weights beside __FILE__, which -ffile-prefix-map rewrites.
    string(TOUPPER ${name} prefix)
    target_compile_definitions(${name} PRIVATE "${prefix}_SOURCE_PATH=\"${source}\"")
  endif()
  get_property(has_shared_libraries GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
  set_target_properties(${name} PROPERTIES POSITION_INDEPENDENT_CODE ${has_shared_libraries})
endfunction()

function(_convc_add_llvm name ir)
  find_program(CONVC_LLC NAMES llc-19 llc REQUIRED DOC "LLVM 19's llc, for networks with EMIT llvm")
  add_custom_command(
    OUTPUT ${ir}.o
    COMMAND ${CONVC_LLC} -relocation-model=pic -disable-machine-licm -x86-machine-combiner=false
            -filetype=obj ${ir} -o ${ir}.o
    DEPENDS ${ir}
    COMMENT "Building the LLVM IR of ${name}"
    VERBATIM)
  target_sources(${name} PRIVATE ${ir}.o)
endfunction()
