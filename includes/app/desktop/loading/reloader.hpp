// Reads the gallery again when one of its files is saved. A work that is on show is replaced only by one that has
// passed its trial, so a broken save leaves the last good picture.
#pragma once

#include "player/frame/renderer.hpp"
#include "studio/curate/work_tracker.hpp"
#include "studio/files/file_watch.hpp"
#include "studio/import/loaded_show.hpp"

namespace app {

class Reloader {
public:
    struct Reloaded {
        studio::LoadedShow loaded;
        std::set<show::WorkId> unchanged;
        std::map<size_t, studio::Verdict> verdicts;  ///< of those that have passed a trial
        std::optional<size_t> added;                 ///< the first work of a file that has joined
    };

    /// `options` gets the paths that join. `shown` and `renderer` are always those of the gallery on show.
    Reloader(studio::ShowOptions& options, const studio::Gallery& shown, const player::Renderer& renderer,
             studio::WorkTracker& tracker);

    void reloadAll();
    /// Reads the gallery again after a save into that gallery file, which may be a new one.
    void reload(const std::filesystem::path& file);
    void showAs(const std::string& work, const show::Kind& kind);
    void add(const std::filesystem::path& path);

    /// Call it once a frame, and put what it returns on show.
    std::optional<Reloaded> update(const player::Frame& frame);

    bool busy() const { return fresh_.has_value(); }
    /// The errors that keep the latest files from being shown.
    const std::string& trouble() const { return trouble_; }

private:
    void watch(const studio::Gallery& gallery);
    void begin();
    bool isSame(const studio::Exhibit& fresh, const studio::Exhibit& old) const;
    void keepLastGood(studio::Gallery& fresh);
    std::optional<Reloaded> finish(studio::Gallery fresh);
    void giveUp(const std::string& error);

    studio::ShowOptions& options_;
    const studio::Gallery& shown_;
    const player::Renderer& renderer_;
    studio::WorkTracker& tracker_;
    studio::FileWatch watch_;
    std::string trouble_;
    std::set<show::WorkId> broken_;  // the works that show an older version

    studio::Paths changed_;
    bool everything_ = false;
    std::vector<std::filesystem::path> joining_;
    std::optional<studio::Gallery> fresh_;
    std::map<show::WorkId, size_t> same_;
    std::vector<size_t> untried_;
    std::map<show::WorkId, studio::Verdict> verdicts_;
    std::optional<studio::Trial> trial_;
};

}  // namespace app
