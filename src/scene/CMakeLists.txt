target_sources(hearken PRIVATE edit.cpp edit_parts.cpp layers.cpp record.cpp scene.cpp scene_data.cpp scene_json.cpp scope.cpp store.cpp
                               terms.cpp topics.cpp view.cpp world.cpp)
