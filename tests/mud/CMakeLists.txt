if(NOT TARGET hearken_mud)
  return()
endif()
find_package(nlohmann_json 3.11 REQUIRED)

hearken_add_test(mud rules_test.cpp socket_test.cpp wire_test.cpp)
target_link_libraries(mud_tests PRIVATE hearken_mud_net nlohmann_json::nlohmann_json)

add_test(NAME "mud: a crowd loses no reply" COMMAND hearken_mud_load --clients 60 --commands 10 --pause 0)
