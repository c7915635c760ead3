# Code for some platforms only is in files whose names end in _posix, _windows, _web or _desktop.

# Takes out of the list VARIABLE the files of other platforms. WebAssembly imitates POSIX, so there NAME_posix
# serves unless there is a NAME_web.
function(expound_keep_own_platform variable)
    set(files ${${variable}})
    if(EMSCRIPTEN)
        set(replaced ${files})
        list(FILTER replaced INCLUDE REGEX "_web\\.cpp$")
        list(TRANSFORM replaced REPLACE "_web\\.cpp$" "_posix.cpp")
        list(REMOVE_ITEM files ${replaced})
        set(others "windows|desktop")
    elseif(WIN32)
        set(others "posix|web")
    else()
        set(others "windows|web")
    endif()
    list(FILTER files EXCLUDE REGEX "_(${others})\\.(cpp|h)$")
    set(${variable} ${files} PARENT_SCOPE)
endfunction()
