# A project of its own, which install_test.cmake builds against the installed library.
cmake_minimum_required(VERSION 3.25)
project(LibraryUser LANGUAGES CXX)
add_compile_options(-Wall -Wextra -Wpedantic)
set(CMAKE_COMPILE_WARNING_AS_ERROR ON)

find_package(Expound 1000 QUIET)
if(Expound_FOUND)
    message(FATAL_ERROR "The package claims to be a version that does not exist.")
endif()
find_package(Expound REQUIRED)

add_subdirectory(../../docs/example example)

# Each header must compile alone.
get_target_property(headers Expound::engine HEADER_SET)
foreach(header IN LISTS headers)
    get_filename_component(name ${header} NAME)
    file(WRITE ${PROJECT_BINARY_DIR}/${name}.cpp "#include <expound/${name}>\n")
    list(APPEND sources ${PROJECT_BINARY_DIR}/${name}.cpp)
endforeach()
add_library(headers OBJECT ${sources})
target_link_libraries(headers PRIVATE Expound::engine)
