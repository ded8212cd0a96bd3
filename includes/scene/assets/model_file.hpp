// Model files, read through assimp with their node transforms applied.
#pragma once

#include <map>

#include "scene/assets/model.hpp"

namespace scene {

bool isModelFile(const std::filesystem::path& file);

/// Models from one loader share their images.
class ModelLoader {
public:
    /// A texture that is missing or unreadable is a warning.
    Model load(const std::filesystem::path& file);

    /// Set for the built-in rooms, which keep their light map in glTF's occlusion slot, and have one-sided faces.
    bool bakedRooms = false;

private:
    std::map<std::filesystem::path, SharedImage> images_;
};

}  // namespace scene
