# Expound::engine, and its installation as the component `library`: one archive of the objects that the programs are
# made of too, the public headers, and the CMake package.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

function(expound_public_library)
    list(TRANSFORM ARGN PREPEND expound_ OUTPUT_VARIABLE layers)
    list(TRANSFORM layers REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)
    add_library(expound_public STATIC ${objects})
    add_library(Expound::engine ALIAS expound_public)
    add_dependencies(expound_public ${layers})
    set_target_properties(expound_public PROPERTIES EXPORT_NAME engine OUTPUT_NAME expound LINKER_LANGUAGE CXX)
    target_compile_features(expound_public PUBLIC cxx_std_20)
    target_link_libraries(expound_public INTERFACE
        Boost::headers Threads::Threads $<BUILD_INTERFACE:PkgConfig::GMP> $<INSTALL_INTERFACE:Expound::gmp>)

    set(public ${PROJECT_SOURCE_DIR}/engine/power/include)
    file(GLOB headers CONFIGURE_DEPENDS ${public}/expound/*.h)
    target_sources(expound_public INTERFACE FILE_SET HEADERS BASE_DIRS ${public} FILES ${headers})

    set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
    set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Expound)
    # INCLUDES is for the users of a CMake that is older than file sets.
    install(TARGETS expound_public EXPORT ExpoundTargets FILE_SET HEADERS INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    install(EXPORT ExpoundTargets NAMESPACE Expound:: DESTINATION ${package})
    # The headers only ever grow.
    write_basic_package_version_file(ExpoundConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
    install(FILES ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/ExpoundConfig.cmake
        ${CMAKE_CURRENT_BINARY_DIR}/ExpoundConfigVersion.cmake DESTINATION ${package})
endfunction()
