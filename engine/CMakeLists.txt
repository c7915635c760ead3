# One library for each folder. A folder may include only itself and the layers that it names.
function(expound_layer name)
    set(uses ${ARGN})
    file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
    foreach(source IN LISTS sources)
        file(STRINGS ${source} includes REGEX "^#include \"")
        foreach(include IN LISTS includes)
            string(REGEX REPLACE "^#include \"engine/([a-z]+)/.*" "\\1" layer "${include}")
            if(NOT layer STREQUAL name AND NOT layer IN_LIST uses)
                message(FATAL_ERROR "${source}: the layer ${name} may not use ${include}")
            endif()
        endforeach()
    endforeach()

    add_library(expound_${name} STATIC ${sources})
    list(TRANSFORM uses PREPEND expound_)
    target_link_libraries(expound_${name} PUBLIC ${uses})
    target_link_libraries(expound_engine INTERFACE expound_${name})
    if(uses)
        target_precompile_headers(expound_${name} REUSE_FROM expound_core)
    endif()
endfunction()

add_library(expound_engine INTERFACE)

expound_layer(core)
target_include_directories(expound_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(expound_core PUBLIC Boost::headers PkgConfig::GMP fmt::fmt Threads::Threads)
target_precompile_headers(expound_core PRIVATE
    <boost/multiprecision/gmp.hpp> <fmt/format.h> <algorithm> <functional> <map> <memory> <optional>
    <random> <ranges> <span> <stop_token> <variant> <vector>)

expound_layer(report core)
# Pango's own compiler flags would not fit the shared precompiled header.
target_include_directories(expound_report SYSTEM PRIVATE ${Pango_INCLUDE_DIRS})
target_link_libraries(expound_report PRIVATE ${Pango_LINK_LIBRARIES})
expound_layer(plan core)
expound_layer(chains core)
expound_layer(arithmetic core)
expound_layer(methods core plan chains)
expound_layer(execution core plan arithmetic report)
expound_layer(problem core plan methods arithmetic execution report)
expound_layer(compare core plan methods chains report)
expound_layer(rsa core plan methods arithmetic execution problem report)
target_link_libraries(expound_rsa PUBLIC OpenSSL::Crypto PRIVATE nlohmann_json::nlohmann_json)
expound_layer(walkthrough core plan report rsa)
# An analysis cannot include the device, so it sees only samples and public values.
expound_layer(analysis core plan methods)
expound_layer(leakage core plan methods analysis report rsa)
expound_layer(study core plan methods arithmetic execution report problem rsa)
target_link_libraries(expound_study PRIVATE OpenSSL::Crypto nlohmann_json::nlohmann_json)
expound_layer(practice core plan methods execution problem report)
expound_layer(lesson core methods chains problem compare rsa walkthrough leakage study practice report)
target_link_libraries(expound_lesson PRIVATE nlohmann_json::nlohmann_json)
# The methods' files share their local names, as do the kernels'.
set_target_properties(expound_methods expound_arithmetic PROPERTIES UNITY_BUILD OFF)
set_source_files_properties(study/machine_info.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON COMPILE_DEFINITIONS
    "EXPOUND_COMPILER=\"${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}\";EXPOUND_BUILD_TYPE=\"$<CONFIG>\"")
