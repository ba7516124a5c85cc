# convc_add_golden_test(NETWORK DIR [NAME test] [RTOL r] [ATOL a] [EXACT] [JUNIT file])
#
# Adds a CTest test that holds the library NETWORK, from convc_add_network, to the goldens in DIR. The library is
# linked into the small program NETWORK_harness, which `convc golden check` runs, under the cross-compiling
# emulator if there is one. docs/building.md describes the options.

cmake_policy(VERSION 3.21)

function(convc_add_golden_test network directory)
  set(call "convc_add_golden_test(${network})")
  cmake_parse_arguments(PARSE_ARGV 2 ARG "EXACT" "NAME;RTOL;ATOL;JUNIT" "")
  _convc_check_arguments(${call})
  set(arguments "")
  if(TARGET ${network})
    get_property(arguments TARGET ${network} PROPERTY CONVC_MODEL_ARGUMENTS)
  endif()
  if(NOT arguments)
    message(FATAL_ERROR "${call}: call convc_add_network(${network} ...) first")
  endif()

  get_filename_component(directory ${directory} ABSOLUTE)
  list(APPEND arguments ${directory})
  _convc_append_options(arguments RTOL ATOL JUNIT)
  if(ARG_EXACT)
    get_property(math TARGET ${network} PROPERTY CONVC_MATH)
    if(NOT math STREQUAL "reproducible")
      message(FATAL_ERROR "${call}: EXACT needs a network with MATH reproducible")
    elseif(DEFINED ARG_RTOL OR DEFINED ARG_ATOL)
      message(FATAL_ERROR "${call}: EXACT allows no error, so it takes no RTOL or ATOL")
    endif()
    list(APPEND arguments --exact)
  endif()

  if(NOT DEFINED ARG_NAME)
    get_filename_component(folder_name ${directory} NAME)
    set(ARG_NAME ${network}_${folder_name})
  endif()
  set(harness ${network}_harness)
  if(NOT TARGET ${harness})
    _convc_add_harness(${harness} ${network})
  endif()
  add_test(NAME ${ARG_NAME}
           COMMAND $<TARGET_FILE:convc::convc> golden check ${arguments}
                   -- $<TARGET_PROPERTY:${harness},CROSSCOMPILING_EMULATOR> $<TARGET_FILE:${harness}>
           COMMAND_EXPAND_LISTS)
  set_tests_properties(${ARG_NAME} PROPERTIES LABELS golden)
endfunction()

function(_convc_add_harness harness network)
  get_property(source TARGET ${network} PROPERTY CONVC_HARNESS)
  _convc_plain_language(language)
  # The network may come from another directory, whose marks on the file do not reach this one.
  set_source_files_properties(${source} PROPERTIES GENERATED ON LANGUAGE ${language})
  add_executable(${harness} ${source})
  set_target_properties(${harness} PROPERTIES LINKER_LANGUAGE ${language})
  target_link_libraries(${harness} PRIVATE ${network})
endfunction()
