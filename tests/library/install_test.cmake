# Installs the library, moves it, and uses it as a stranger would. Takes SOURCE, BUILD, WORK, GENERATOR, COMPILER, FLAGS,
# and as DEPENDENCIES the prefixes in which the build found GMP and Boost.
cmake_minimum_required(VERSION 3.25)

function(run)
    execute_process(COMMAND ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

file(REMOVE_RECURSE ${WORK})
run(${CMAKE_COMMAND} --install ${BUILD} --component library --prefix ${WORK}/first)
set(prefix "${WORK}/moved here")
file(RENAME ${WORK}/first ${prefix})

# The package names no other library, and no folder of the machine that built it.
file(GLOB_RECURSE texts ${prefix}/*.cmake ${prefix}/*.h)
foreach(text IN LISTS texts)
    file(READ ${text} content)
    foreach(stranger Qt6 OpenSSL fmt nlohmann CLI11 PkgConfig "#include \"engine/" ${SOURCE}/ ${BUILD}/)
        string(FIND "${content}" ${stranger} at)
        if(NOT at EQUAL -1)
            message(FATAL_ERROR "${text} mentions ${stranger}")
        endif()
    endforeach()
endforeach()

cmake_path(CONVERT "${prefix};${DEPENDENCIES}" TO_NATIVE_PATH_LIST prefixes)
set(ENV{CMAKE_PREFIX_PATH} "${prefixes}")
run(${CMAKE_COMMAND} -S ${CMAKE_CURRENT_LIST_DIR} -B ${WORK}/build -G ${GENERATOR}
    -DCMAKE_CXX_COMPILER=${COMPILER} -DCMAKE_CXX_FLAGS=${FLAGS})
run(${CMAKE_COMMAND} --build ${WORK}/build --parallel 2)
find_program(steps steps PATHS ${WORK}/build/example NO_DEFAULT_PATH REQUIRED)

file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${steps} RESOLVED_DEPENDENCIES_VAR linked UNRESOLVED_DEPENDENCIES_VAR unfound)
if("${linked};${unfound}" MATCHES "Qt6|libcrypto|libssl|libfmt")
    message(FATAL_ERROR "steps links ${linked} ${unfound}")
endif()

# `letters` are the first of each line before the result.
function(expect letters result)
    execute_process(COMMAND ${steps} ${ARGN} OUTPUT_VARIABLE output COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX REPLACE "([SM])  [^\n]*\n" "\\1" outline "${output}")
    if(NOT outline MATCHES "^${letters}${result}\n$")
        message(FATAL_ERROR "steps ${ARGN} should give ${letters} and ${result}, but gave\n${output}")
    endif()
endfunction()

function(expect_refusal cause)
    execute_process(COMMAND ${steps} ${ARGN} OUTPUT_VARIABLE output ERROR_VARIABLE errors RESULT_VARIABLE status)
    if(NOT status EQUAL 2 OR NOT output STREQUAL "" OR NOT errors MATCHES "^[^\n]*${cause}[^\n]*\n$")
        message(FATAL_ERROR "steps ${ARGN} should refuse in one line, but exited with ${status} after\n${output}${errors}")
    endif()
endfunction()

# 26 is 11010 in binary. The results are Python's pow(g, e, n), and Fermat's little theorem.
expect(SMSSMS 349 5 26 391 binary-lr)
expect([SM]+ 349 5 26 391)
expect([SM]+ 1 3 2^521-2 2^521-1 vlnw:width=5)
expect(SM 6 7 -3 17 binary-lr)
expect("" 1 5 0 391)
expect(S 0 5 2 1 binary-lr)
expect_refusal(usage 5 26)
expect_refusal(five five 26 391)
expect_refusal("must be positive" 5 26 0)
expect_refusal("no inverse" 17 -1 391)
expect_refusal("no method" 5 26 391 guessing)

file(REMOVE_RECURSE ${WORK})
