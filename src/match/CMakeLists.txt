target_sources(hearken PRIVATE context.cpp draft.cpp matcher.cpp names.cpp noun_phrase.cpp selection.cpp values.cpp ways.cpp wording.cpp)
