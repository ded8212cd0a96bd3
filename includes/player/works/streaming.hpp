// Which works to keep ready as the visitor walks, and which to set aside after a reset of the GPU.
#pragma once

#include "player/frame/renderer.hpp"

namespace player {

/// The pending work that is wanted most and is not `underway`: of the visitor's own room first, and then the nearest.
std::optional<size_t> mostWanted(
    const show::Show& show, const Works& works, const Frame& frame,
    const std::function<bool(size_t)>& underway = [](size_t) { return false; });

/// Frees the works that the visitor has left far behind.
void releaseDistant(const show::Show& show, Renderer& renderer, const Frame& frame);

/// What a reset of the GPU leaves to the renderer of the next context.
class ResetBlame {
public:
    /// Make it before the old context and its renderer go.
    ResetBlame(const show::Show& show, const Works& works);

    /// The only suspect, or else the only one that is not built in.
    const std::optional<std::string>& culprit() const { return culprit_; }
    std::string notice() const;
    /// Fails the culprit and the earlier ones. With no culprit among the suspects, the next reset will have only one.
    void applyTo(Renderer& renderer) const;

private:
    std::optional<std::string> culprit_;
    bool hasSuspects_;
    std::map<size_t, std::string> setAside_;
};

}  // namespace player
