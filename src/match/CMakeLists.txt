target_sources(
  hearken
  PRIVATE draft.cpp labels.cpp matcher.cpp mentions.cpp names.cpp noun_amounts.cpp noun_descriptions.cpp noun_loose.cpp
          noun_phrase.cpp other_names.cpp qualities.cpp selection.cpp values.cpp ways.cpp wording.cpp)
