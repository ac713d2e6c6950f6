target_sources(hearken PRIVATE scene.cpp scene_data.cpp scene_json.cpp store.cpp terms.cpp view.cpp world.cpp)
