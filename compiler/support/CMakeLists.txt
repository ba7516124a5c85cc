convc_component(support)
