// Which files a show needs, and where each goes in a folder that stands alone.
//
// No shader or model is changed, so each work's files keep their places relative to each other. Such a tree goes
// whole into a subfolder, and that is how two files of one name stay apart. Only an absolute path must be rewritten.
#pragma once

#include "studio/import/gallery.hpp"

namespace studio {

class PackingList {
public:
    struct Item {
        std::filesystem::path source;
        std::set<std::filesystem::path> absolutes{};  ///< the files that it, a shader, names by absolute paths
    };

    explicit PackingList(const Gallery& gallery);

    /// The files, by their places in the folder.
    const std::map<std::filesystem::path, Item>& items() const { return items_; }
    /// A file that is not packed, since it is missing, keeps only its name.
    std::filesystem::path placeOf(const std::filesystem::path& file) const;
    /// The bytes of a shader that has absolute paths, with relative ones in their place.
    std::string rewritten(const std::filesystem::path& place) const;

private:
    using Paths = std::set<std::filesystem::path>;

    void gatherWork(const Exhibit& work);
    void gatherModel(const std::filesystem::path& file, const show::Model& model);
    void addTree(const Paths& files);
    void placeTrees();
    void placeStrays();

    std::map<std::filesystem::path, Item> found_;  // by absolute path
    Paths roots_;                                  // of the trees
    std::set<std::pair<std::filesystem::path, std::filesystem::path>>
        strays_;  // models, and textures that they name by absolute paths
    std::map<std::filesystem::path, std::filesystem::path> places_;
    std::map<std::filesystem::path, Item> items_;
};

}  // namespace studio
