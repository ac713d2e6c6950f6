target_sources(hearken PRIVATE glossary.cpp joint.cpp opening.cpp reader.cpp terse.cpp)
