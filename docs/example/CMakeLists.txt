cmake_minimum_required(VERSION 3.16)
project(Steps LANGUAGES CXX)

find_package(Expound 0.1 REQUIRED)

add_executable(steps steps.cpp)
target_link_libraries(steps PRIVATE Expound::engine)
