# Makes the current folder a library whose headers are included as "NAME/header.h".
#
# The source root is on no include path. Each layer publishes forwarding headers instead, which only
# the targets that link it can see, so an include against the arrows does not compile.
function(postgrade_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.h)
    set(published ${CMAKE_CURRENT_BINARY_DIR}/include)
    foreach(header IN LISTS headers)
        cmake_path(GET header PARENT_PATH folder)
        file(RELATIVE_PATH original ${published}/${name}/${folder} ${CMAKE_CURRENT_SOURCE_DIR}/${header})
        file(CONFIGURE OUTPUT ${published}/${name}/${header} CONTENT "#include \"${original}\"\n")
    endforeach()
    add_library(${name} STATIC ${sources} ${headers})
    target_include_directories(${name} PUBLIC ${published})
endfunction()
