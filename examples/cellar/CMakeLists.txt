add_executable(hearken_cellar cellar.cpp)
hearken_configure(hearken_cellar)
target_link_libraries(hearken_cellar PRIVATE hearken::hearken)
