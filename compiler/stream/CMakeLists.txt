convc_component(stream USES passes)
