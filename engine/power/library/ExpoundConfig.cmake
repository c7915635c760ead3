# Gives Expound::engine, a static library that needs GMP, Boost's headers and threads.
include(CMakeFindDependencyMacro)
find_dependency(Boost 1.74)
find_dependency(Threads)

# GMP has no CMake package, and a user may have no pkg-config.
find_path(Expound_GMP_INCLUDE_DIR gmp.h)
find_library(Expound_GMP_LIBRARY gmp)
if(NOT Expound_GMP_INCLUDE_DIR OR NOT Expound_GMP_LIBRARY)
    set(Expound_NOT_FOUND_MESSAGE "Expound needs GMP. Install its headers, or add its prefix to CMAKE_PREFIX_PATH.")
    set(Expound_FOUND FALSE)
    return()
endif()
if(NOT TARGET Expound::gmp)
    add_library(Expound::gmp UNKNOWN IMPORTED)
    set_target_properties(Expound::gmp PROPERTIES
        IMPORTED_LOCATION "${Expound_GMP_LIBRARY}" INTERFACE_INCLUDE_DIRECTORIES "${Expound_GMP_INCLUDE_DIR}")
endif()

include("${CMAKE_CURRENT_LIST_DIR}/ExpoundTargets.cmake")
