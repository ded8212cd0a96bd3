// A show's pictures, videos and sound, in forms that every browser reads. All are encoded anew, and so have none of
// their files' private metadata.
#pragma once

#include "show/site.hpp"
#include "studio/files/atomic_folder.hpp"

namespace studio {

class SiteMediaWriter {
public:
    explicit SiteMediaWriter(const AtomicFolder& folder) : folder_(folder) {}

    /// Adds what the work's channels read to `site`, and gives the channels the names that it has there.
    void addChannels(show::Exhibit& work, show::SiteWork& site);
    /// Returns its place in the site.
    std::string addSound(const std::filesystem::path& file) const;

private:
    std::pair<std::string, show::SiteVideo> addVideo(const std::filesystem::path& file);

    const AtomicFolder& folder_;
    int works_ = 0;
    std::map<std::filesystem::path, std::pair<std::string, show::SiteVideo>> videos_;
};

/// A show::EncodeImage. Only a large, opaque picture that may be `lossy` becomes a JPEG.
std::string encodeForSite(const core::Image& image, bool lossy);

}  // namespace studio
