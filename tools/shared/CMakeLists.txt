target_sources(hearken_tool PRIVATE clean_text.cpp explain.cpp files.cpp input.cpp json_text.cpp line_editor.cpp
                                    output.cpp scene_folders.cpp)

set(schemas corpus dialogue lexicon scene)
list(TRANSFORM schemas REPLACE ".+" "${PROJECT_SOURCE_DIR}/schemas/\\0.schema.json")
hearken_embed(hearken_tool schemas ${schemas})
