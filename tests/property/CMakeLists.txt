convc_test(property SLOW LINKS convc_graph convc_lower convc_backend convc_tools)
