target_sources(hearken PRIVATE boundary.cpp descriptions.cpp dialogue.cpp facts.cpp hints.cpp lexicon.cpp reply.cpp
                               result.cpp scene.cpp server.cpp session.cpp version.cpp words.cpp)
set_source_files_properties(version.cpp TARGET_DIRECTORY hearken
                            PROPERTIES COMPILE_DEFINITIONS HEARKEN_VERSION="${PROJECT_VERSION}")
