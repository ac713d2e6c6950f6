target_sources(
  hearken
  PRIVATE answers.cpp audience.cpp clauses.cpp command_json.cpp completion.cpp conditions.cpp conversation.cpp
          follow.cpp follow_ups.cpp hearer.cpp orderless.cpp orders.cpp plan.cpp pronouns.cpp questions.cpp
          remarks.cpp respelling.cpp session.cpp shorthand.cpp soundness.cpp state.cpp step.cpp step_json.cpp
          turn.cpp turn_answers.cpp vetting.cpp)
