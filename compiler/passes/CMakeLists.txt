convc_component(passes USES graph)
