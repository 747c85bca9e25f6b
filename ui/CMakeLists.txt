postgrade_layer(ui)
set_target_properties(ui PROPERTIES AUTOMOC ON)
target_link_libraries(ui PUBLIC report Qt6::Widgets Qt6::Concurrent)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE files CONFIGURE_DEPENDS ${resources}/*.svg ${resources}/*.qss ${resources}/*.csv)
qt_add_resources(ui files PREFIX / BASE ${resources} FILES ${files})
file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
qt_add_resources(ui manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})

file(GLOB catalogues CONFIGURE_DEPENDS ${resources}/translations/*.ts)
qt_add_lrelease(ui TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE translations OPTIONS -silent)
qt_add_resources(ui translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${translations})
