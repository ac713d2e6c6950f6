if(NOT TARGET hearken_mud)
  return()
endif()
find_package(nlohmann_json 3.11 REQUIRED)
find_package(Python3 REQUIRED)

hearken_add_test(mud area_test.cpp character_test.cpp fight_test.cpp habits_test.cpp keeping_test.cpp play_test.cpp rules_test.cpp
                 socket_test.cpp wire_test.cpp)
target_link_libraries(mud_tests PRIVATE hearken_mud_server nlohmann_json::nlohmann_json)

add_test(NAME "mud: a crowd loses no reply" COMMAND hearken_mud_load --clients 40 --commands 12 --pause 0)
add_test(NAME "mud: a kill in mid-trade conserves gold and things"
         COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/crash_test.py $<TARGET_FILE:hearken_mud>)
