// The frames that `render` is asked for, and their files. A still is a film of one frame.
#pragma once

#include "studio/film/film_options.hpp"
#include "studio/film/video.hpp"
#include "studio/import/loaded_show.hpp"

namespace studio {

class Film {
public:
    /// Throws where the options do not go together, or a file may not be written. The options and the show must outlive
    /// the film.
    Film(const FilmOptions& options, const ViewOptions& view, const LoadedShow& loaded);

    const FilmOptions& options() const { return options_; }
    double fps() const { return fps_; }
    bool isVideo() const { return isVideoName(options_.output); }
    bool followsTour() const { return tour_.has_value(); }
    /// The frames that are still to be drawn.
    const std::vector<int64_t>& numbers() const { return numbers_; }
    /// Those frames, and the earlier ones that an effect with a history must see first.
    std::vector<int64_t> numbersWithLeadIn() const;
    int64_t skipped() const { return skipped_; }

    /// Numbered frames get their folder made. A single file in a missing folder is more likely a slip.
    void makeFolder() const;
    std::filesystem::path fileOf(int64_t number) const;
    /// The mark of the file that holds that frame. A single still has none, unless --resume is given.
    std::string markOf(int64_t number) const;
    Still frame(int64_t number) const;
    std::set<size_t> worksIn(int64_t number) const;
    std::set<size_t> worksInvolved() const;

private:
    float distanceToSubject(const core::Camera& camera) const;

    const FilmOptions& options_;
    const LoadedShow& loaded_;
    player::Output output_;
    std::optional<player::Tour> tour_;
    bool numbered_ = false;
    std::string digest_;  // of all that decides its files; empty if they get no mark
    int64_t first_ = 0;
    double fps_ = 0;  // less than was asked for, where the format cannot play that
    std::vector<int64_t> numbers_;
    int64_t skipped_ = 0;
};

}  // namespace studio
