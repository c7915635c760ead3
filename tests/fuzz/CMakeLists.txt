# One program for each NAME_fuzzer.cpp; `./run fuzz NAME` builds and runs it.
file(GLOB fuzzers CONFIGURE_DEPENDS *_fuzzer.cpp)
foreach(source IN LISTS fuzzers)
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE expound_engine)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
endforeach()
