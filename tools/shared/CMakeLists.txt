target_sources(hearken_tool PRIVATE
  clean_text.cpp console.cpp explain.cpp facts_file.cpp files.cpp findings.cpp formats.cpp input.cpp json_text.cpp
  line_editor.cpp output.cpp page.cpp replacement.cpp scene_folders.cpp)
hearken_embed(hearken_tool page_parts page/page.css page/page.js page/start.html)
if(WIN32)
  set_source_files_properties(line_editor.cpp TARGET_DIRECTORY hearken_tool PROPERTIES HEADER_FILE_ONLY ON)
endif()

set(schemas corpus dialogue facts hints lexicon request result scene)
list(TRANSFORM schemas REPLACE ".+" "${PROJECT_SOURCE_DIR}/schemas/\\0.schema.json")
hearken_embed(hearken_tool schemas ${schemas})
