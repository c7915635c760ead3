# A batch of files has more sections than a plain object file can hold. g++ does not align Windows's stack for AVX.
add_compile_options(-Wa,-mbig-obj -Wa,-muse-unaligned-vector-move)
add_link_options(-static -s)
set(OPENSSL_USE_STATIC_LIBS ON)

# Gives the window's program its icon, and the platform that draws a PDF with no window.
function(expound_finish_window target)
    set_target_properties(${target} PROPERTIES WIN32_EXECUTABLE ON)
    qt_import_plugins(${target} INCLUDE Qt6::QOffscreenIntegrationPlugin EXCLUDE_BY_TYPE styles)
    set(icon ${CMAKE_CURRENT_BINARY_DIR}/expound.ico)
    execute_process(COMMAND rsvg-convert --width 256 ${PROJECT_SOURCE_DIR}/resources/icons/expound.svg
        COMMAND convert - -define icon:auto-resize=256,48,32,16 ${icon} COMMAND_ERROR_IS_FATAL ANY)
    configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/expound.rc expound.rc @ONLY)
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/expound.rc)
endfunction()
