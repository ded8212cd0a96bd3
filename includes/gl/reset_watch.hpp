// Notices that the GPU has been reset, which ends the context and all its objects, and which works ran just before.
#pragma once

#include "core/prelude.hpp"

namespace gl {

class ResetWatch {
public:
    /// Asks the driver. Once true, it stays so until there is a new context.
    bool poll();
    /// Call it after each draw of a work's code.
    void noteDrawOf(const std::string& work);
    /// The works that may have caused the reset. There are none if the driver blames another program.
    const std::set<std::string>& suspects() const { return suspects_; }

    /// Waits after each work's draw, so that a reset has one suspect only.
    bool isolates = false;

private:
    bool seen_ = false;
    std::set<std::string> suspects_;  // drawn before the last poll, though the GPU may not have got to them
    std::set<std::string> latest_;    // drawn since
};

/// That of the current context.
ResetWatch& resetWatch();

}  // namespace gl
