hearken_add_test(speech speech_test.cpp)
