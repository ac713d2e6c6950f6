target_sources(hearken PRIVATE scene.cpp scene_json.cpp store.cpp terms.cpp view.cpp world.cpp)
