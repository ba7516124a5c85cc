convc_test(graph LINKS convc_graph)
