// Users' models. assimp crashes or hangs on some broken files, so a child process reads each one, and hands it over.
#pragma once

#include "core/pinned.hpp"
#include "show/model.hpp"

namespace studio {

/// While the model is in use and its files are unchanged, a reload of the gallery shares it, or its error. It is null
/// if a ModelDeadline has passed, and is then read in the background.
std::shared_ptr<const show::Model> loadUserModel(const std::filesystem::path& file);

/// While a deadline exists, `loadUserModel` waits no longer than this.
class ModelDeadline : core::Pinned {
public:
    explicit ModelDeadline(std::chrono::milliseconds fromNow);
    ~ModelDeadline();
};

/// Keeps the background reading going. True if a model, or its error, has arrived since the last call.
bool userModelsArrived();
/// The name of a file that is being read in the background, or nothing.
std::string userModelBeingRead();

}  // namespace studio
