// Which effect runs over the window's picture. Each passes its trial first, again whenever its file is saved.
#pragma once

#include "app/loading/effects.hpp"
#include "app/loading/trial.hpp"
#include "base/file_watch.hpp"

namespace app {

class EffectSwitch {
public:
    EffectSwitch(const Options& options, const Effect& first);

    /// None, the user's own, and then each built-in one. Returns its name.
    std::string next();
    void reload();
    /// Replaces `shown` when another is ready.
    void update(Effect& shown);

    /// Why the chosen one is not shown, if it is not.
    const std::string& trouble() const { return trouble_; }

private:
    const Options& options_;
    std::vector<std::filesystem::path> files_{""};
    size_t chosen_ = 0;
    base::FileWatch watch_;
    Effect candidate_;
    std::optional<Trial> trial_;
    std::string trouble_;
};

}  // namespace app
