convc_component(loop USES support)
