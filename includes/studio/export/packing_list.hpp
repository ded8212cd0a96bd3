// Exactly the files that a show reads, where each goes in its pack, and the names in them that must change on the way.
#pragma once

#include "studio/export/pack_layout.hpp"
#include "studio/files/mentions.hpp"
#include "studio/import/gallery.hpp"
#include "studio/media/metadata.hpp"

namespace studio {

class PackingList {
public:
    struct Item {
        enum class Role { Media, Code, Model };
        Role role = Role::Media;
        Streams streams{};           ///< those that are used, if it is a video or a sound
        std::set<size_t> shaders{};  ///< those that are used, if it is a Shadertoy export
        /// The names in its text, each with the file that it stands for. A file that is not packed keeps only its own
        /// name.
        std::vector<std::pair<Mention, std::filesystem::path>> mentions{};
    };

    explicit PackingList(const Gallery& gallery);

    /// By their originals.
    const std::map<std::filesystem::path, Item>& items() const { return items_; }
    /// A file that is not packed keeps only its name.
    std::filesystem::path placeOf(const std::filesystem::path& file) const;
    /// Which shader of its packed file the work is.
    size_t indexOf(const Exhibit& work) const;
    /// The bytes of a shader or a part of a model, with the pack's names in them.
    std::string rewritten(const std::filesystem::path& file) const;

private:
    using Files = std::vector<std::filesystem::path>;

    void note(const Exhibit& work);
    void note(const std::filesystem::path& file, const show::Model& model);
    void placeWorks(const Gallery& gallery);
    void followCode(const Exhibit& work);
    void followModel(const std::filesystem::path& file, const show::Model& model);
    void followTextures(const std::filesystem::path& naming, const show::Model& model);
    void follow(const std::filesystem::path& from, const Mention& mention, const std::filesystem::path& to);
    std::string textOf(const std::filesystem::path& file) const;

    std::map<std::filesystem::path, Item> items_;
    PackLayout layout_;
};

}  // namespace studio
