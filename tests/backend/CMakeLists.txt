convc_test(backend SLOW LINKS convc_backend)
target_compile_definitions(test_backend PRIVATE CONVC_RUNTIME_LIBRARY="$<TARGET_FILE:convc_runtime>")
