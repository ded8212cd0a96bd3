// Reads the gallery again when one of its files is saved. A work that is on show is replaced only by one that has
// passed its trial, so a broken save leaves the last good picture.
#pragma once

#include "app/loading/trial.hpp"
#include "base/file_watch.hpp"

namespace app {

class Reloader {
public:
    struct Reloaded {
        LoadedScene loaded;
        std::set<scene::WorkId> unchanged;
        std::map<size_t, Verdict> verdicts;  ///< of those that have passed a trial
        std::optional<size_t> added;         ///< the first work of a file that has joined
    };

    /// `options` gets the paths that join. `shown` and `renderer` are always those of the gallery on show.
    Reloader(Options& options, const scene::Gallery& shown, const render::Renderer& renderer);

    void reloadAll();
    /// For a gallery file that has just been saved, and may be a new one.
    void reload(const std::filesystem::path& file);
    void showAs(const std::string& work, const glsl::Kind& kind);
    void add(const std::filesystem::path& path);

    /// Call it once a frame, and put what it returns on show.
    std::optional<Reloaded> update(const render::Frame& frame);

    bool busy() const { return fresh_.has_value(); }
    /// The errors that keep the latest files from being shown.
    const std::string& trouble() const { return trouble_; }

private:
    void watch(const scene::Gallery& gallery);
    void begin();
    bool isSame(const scene::Exhibit& fresh, const scene::Exhibit& old) const;
    void keepLastGood(scene::Gallery& fresh);
    std::optional<Reloaded> finish(scene::Gallery fresh);
    void giveUp(const std::string& error);

    Options& options_;
    const scene::Gallery& shown_;
    const render::Renderer& renderer_;
    base::FileWatch watch_;
    std::string trouble_;
    std::set<std::string> broken_;  // by name, as below: the works that show an older version

    base::Paths changed_;
    bool everything_ = false;
    std::vector<std::filesystem::path> joining_;
    std::optional<scene::Gallery> fresh_;
    std::map<std::string, size_t> same_;
    std::vector<size_t> untried_;
    std::map<std::string, Verdict> verdicts_;
    std::optional<Trial> trial_;
};

}  // namespace app
