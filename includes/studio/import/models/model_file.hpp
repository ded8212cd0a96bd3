// Model files, read through assimp with their node transforms applied.
#pragma once

#include "show/model.hpp"

namespace studio {

bool isModelFile(const std::filesystem::path& file);

/// Near the start of an STL, a PLY or an OBJ that `export` has written.
constexpr std::string_view kExportMark = "ShaderPixel, in millimetres";
bool isOurExport(const std::filesystem::path& file);

/// Models from one loader share their images.
class ModelLoader {
public:
    /// A texture that is missing or unreadable is a warning.
    show::Model load(const std::filesystem::path& file);

    /// Set for the built-in rooms, which keep their light map in glTF's occlusion slot, and have one-sided faces.
    bool bakedRooms = false;

private:
    std::map<std::filesystem::path, show::SharedImage> images_;
};

}  // namespace studio
