target_sources(
  hearken
  PRIVATE account.cpp candidate.cpp complaints.cpp gaps.cpp guesses.cpp idioms.cpp inquiries.cpp interpret.cpp
          ladder.cpp routes.cpp
          sense_check.cpp stage_names.cpp stage_spelling.cpp stage_punctuation.cpp stage_insertion.cpp
          stage_leading_words.cpp stage_irrelevant_words.cpp stage_verb_and_next_word.cpp stage_verb_alone.cpp
          tracing.cpp)
