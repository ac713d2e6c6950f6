target_sources(
  hearken
  PRIVATE candidate.cpp complaints.cpp gaps.cpp guesses.cpp ladder.cpp lead_in.cpp safeguard.cpp sense_check.cpp stage_names.cpp
          stage_spelling.cpp stage_punctuation.cpp stage_insertion.cpp stage_leading_words.cpp
          stage_irrelevant_words.cpp stage_verb_and_next_word.cpp stage_verb_alone.cpp)
