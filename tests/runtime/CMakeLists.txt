convc_test(runtime SLOW LINKS convc::runtime)
target_compile_definitions(test_runtime PRIVATE CONVC_RUNTIME_LIBRARY="$<TARGET_FILE:convc_runtime>")
