#include <hearken/hearken.h>
#include <stdio.h>

int main(void) {
  hearken_lexicon* lexicon = hearken_lexicon_english();
  hearken_scene* scene =
      hearken_scene_from_json(lexicon, "{\"entities\": [{\"id\": \"a\", \"label\": \"lamp\"}]}");
  hearken_session* session = hearken_session_new(lexicon);
  hearken_result* result = hearken_session_parse(session, "taek lamp", scene);
  puts(result ? hearken_command_understood(hearken_result_command(result)) : hearken_last_error());
  hearken_result_free(result);
  hearken_session_free(session);
  hearken_scene_free(scene);
  hearken_lexicon_free(lexicon);
  return 0;
}
