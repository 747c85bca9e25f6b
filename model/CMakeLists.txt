postgrade_layer(model)
target_link_libraries(model PUBLIC fuzzy Qt6::Core)
