convc_component(schedule USES graph)
