// Which effect runs over the window's picture. Each passes its trial first, again whenever its file is saved.
#pragma once

#include "studio/files/file_watch.hpp"
#include "studio/import/loaded_show.hpp"

namespace app {

class EffectSwitch {
public:
    explicit EffectSwitch(const studio::ShowOptions& options);

    /// Chooses the next effect, and returns its name: none, the user's own, and then each built-in one.
    std::string next();
    void reload();
    /// Replaces `shown` when another is ready.
    void update(std::shared_ptr<const show::Show>& shown);

    /// Why the chosen one is not shown, if it is not.
    const std::string& trouble() const { return trouble_; }

private:
    const studio::ShowOptions& options_;
    std::vector<std::filesystem::path> files_{""};
    size_t chosen_ = 0;
    studio::FileWatch watch_;
    studio::Gallery candidate_;
    std::optional<studio::Trial> trial_;
    std::string trouble_;
};

}  // namespace app
