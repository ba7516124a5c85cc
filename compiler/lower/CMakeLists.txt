convc_component(lower USES passes stream schedule loop)
