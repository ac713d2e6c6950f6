target_sources(hearken PRIVATE answers.cpp chain.cpp command_json.cpp completion.cpp conversation.cpp hearer.cpp
                               pronouns.cpp questions.cpp session.cpp state.cpp turn.cpp)
target_sources(hearken PRIVATE follow.cpp)
