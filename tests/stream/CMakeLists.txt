convc_test(stream SLOW LINKS convc_frontend convc_tools)
target_sources(test_stream PRIVATE ../property/draft.cpp)
