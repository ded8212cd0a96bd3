#include "studio/export/packing_list.hpp"

#include "studio/export/model_paths.hpp"
#include "studio/glsl/dialects/shadertoy_export.hpp"
#include "studio/import/files_read.hpp"
#include "studio/import/models/gltf_features.hpp"
#include "studio/media/video_reader.hpp"

namespace studio {
namespace {

namespace fs = std::filesystem;

bool isBuiltInShader(const fs::path& file) { return isWithin(inRealFolder(file), dataFolder() / "shaders"); }

std::vector<fs::path> distinct(const std::vector<fs::path>& files) {
    std::vector<fs::path> real;
    for (const fs::path& file : files) {
        if (std::ranges::count(real, inRealFolder(file)) == 0) real.push_back(inRealFolder(file));
    }
    return real;
}

}  // namespace

PackingList::PackingList(const Gallery& gallery) {
    for (const Exhibit& work : gallery.exhibits) work.model ? note(work.file, *work.model) : note(work);
    if (gallery.ownHall) note(gallery.hallFile, *gallery.ownHall);
    if (!gallery.audio.empty())
        items_[inRealFolder(gallery.audio)].streams.sound = extensionOf(gallery.audio) != ".wav";

    placeWorks(gallery);
    for (const Exhibit& work : gallery.exhibits) work.model ? followModel(work.file, *work.model) : followCode(work);
    if (gallery.ownHall) followModel(gallery.hallFile, *gallery.ownHall);
    for (const auto& [file, item] : items_) layout_.add(file);
}

/// The program's own shaders come with the program, unless the work names them by a path.
void PackingList::note(const Exhibit& work) {
    for (const fs::path& code : codeOf(work)) {
        if (code == work.file || !isBuiltInShader(code))
            items_[inRealFolder(code)].role = isPictureFile(code) ? Item::Role::Media : Item::Role::Code;
    }
    for (const show::CanvasPass* pass : work.source.passesInUse()) {
        for (const auto& [sampler, channel] : pass->channels) {
            if (!channel.file.empty() && !channel.standsIn)
                checkedSize(channel.file, 1U << 20U);  // which names a missing one
        }
    }
    if (extensionOf(work.file) == ".json") items_[inRealFolder(work.file)].shaders.insert(work.index);
    for (const show::Channel& channel : channelsOf(work)) {
        if (!channel.standsIn) items_[inRealFolder(channel.file)].streams.picture |= isReadableVideoName(channel.file);
    }
}

void PackingList::note(const fs::path& file, const show::Model& model) {
    for (const fs::path& each : filesReadBy(file, model)) items_[inRealFolder(each)];
    items_[inRealFolder(file)].role = Item::Role::Model;
    for (const fs::path& part : partsOf(file, model)) {
        if (extensionOf(part) == ".mtl") items_[inRealFolder(part)].role = Item::Role::Model;
    }
}

/// A work keeps its way from the gallery file that lists it, or from the folder that was scanned.
void PackingList::placeWorks(const Gallery& gallery) {
    for (const fs::path& file : gallery.galleryFiles) {
        const fs::path folder = inRealFolder(file).parent_path();
        for (const Mention& mention : mentionsIn(readText(file, 16))) {
            const fs::path named = inRealFolder(pathOnDisk(folder / mention.name));
            // A pack of a pack gets no second works/.
            const fs::path start = !mention.name.empty() && *mention.name.begin() == "works" ? "works" : "";
            if (items_.contains(named))
                layout_.add(named, canonicalPath(folder / start / "x").parent_path(),
                            start.empty() ? mention.name : mention.name.lexically_relative(start));
        }
    }
    for (const Exhibit& work : gallery.exhibits) {
        const auto scanned = std::ranges::find_if(gallery.sources, [&](const fs::path& source) {
            return !work.entry && isWithin(work.file, (source / "x").parent_path());
        });
        if (scanned == gallery.sources.end())
            layout_.add(inRealFolder(work.file));
        else
            layout_.add(inRealFolder(work.file), canonicalPath(*scanned / "x").parent_path(),
                        work.file.lexically_relative(*scanned));
    }
}

void PackingList::follow(const fs::path& from, const Mention& mention, const fs::path& to) {
    items_.at(from).mentions.emplace_back(mention, to);
    if (items_.contains(to)) layout_.add(to, from.parent_path(), mention.name);
}

/// A channel's file may have been found by the end of its name alone, as an address on the web is.
void PackingList::followCode(const Exhibit& work) {
    std::map<fs::path, fs::path> read;  // by its one name; an include is read through only one of its links
    for (const fs::path& file : filesReadBy(work)) read.try_emplace(canonicalPath(file), inRealFolder(file));
    std::set<fs::path> media;
    for (const show::Channel& channel : channelsOf(work)) media.insert(inRealFolder(channel.file));

    for (const fs::path& code : distinct(codeOf(work))) {
        if (!items_.contains(code) || items_.at(code).role != Item::Role::Code) continue;
        layout_.add(code);
        const fs::path folder = code.parent_path();
        for (const Mention& mention : mentionsIn(textOf(code))) {
            const fs::path whole = inRealFolder(pathOnDisk(folder / mention.name));
            const std::array ways{whole, inRealFolder(pathOnDisk(folder / mention.name.relative_path())),
                                  pathOnDisk(folder / mention.name.filename())};
            const auto* const found =
                std::ranges::find_if(ways, [&](const fs::path& way) { return media.contains(way); });
            if (found != ways.end() && (*found == whole || !isFile(whole))) {
                follow(code, mention, *found);
            } else if (const auto same = read.find(canonicalPath(whole)); same != read.end()) {
                items_.try_emplace(same->second, Item{Item::Role::Code});
                follow(code, mention, same->second);
            }
        }
    }
}

void PackingList::followModel(const fs::path& file, const show::Model& model) {
    const fs::path own = inRealFolder(file);
    layout_.add(own);
    const Files parts = distinct(partsOf(file, model));
    for (const Mention& mention :
         parts.empty() || isBinary(textOf(own)) ? std::vector<Mention>() : mentionsIn(textOf(own))) {
        const auto part = std::ranges::find_if(parts, [&](const fs::path& each) {
            return canonicalPath(pathOfUri(own.parent_path() / mention.name)) == canonicalPath(each);
        });
        if (part != parts.end()) follow(own, mention, *part);
    }
    Files texts{own};
    for (const fs::path& part : parts) {
        layout_.add(part, own.parent_path(),
                    isWithin(part, own.parent_path()) ? part.lexically_relative(own.parent_path()) : "");
        if (items_.at(part).role == Item::Role::Model) texts.push_back(part);
    }
    for (const fs::path& naming : texts) followTextures(naming, model);
}

void PackingList::followTextures(const fs::path& naming, const show::Model& model) {
    const std::string text = model.textures.empty() ? "" : textOf(naming);
    for (const show::TextureName& texture : model.textures) {
        const bool absolute = isAbsoluteAnywhere(texture.written);
        if (!texture.drawn && !absolute) continue;
        const fs::path written = withSlashes(texture.written);
        const fs::path named = texture.drawn ? inRealFolder(texture.file) : written.filename();
        const bool below = !absolute && isWithin(named, naming.parent_path());
        for (Mention mention : occurrencesOf(texture.written, text)) {
            // A binary file has no room for a longer name.
            if (texture.drawn && !below && isBinary(text)) layout_.addBeside(named, naming);
            mention.name = below ? named.lexically_relative(naming.parent_path()) : absolute ? fs::path() : written;
            follow(naming, mention, named);
        }
    }
}

std::string PackingList::textOf(const fs::path& file) const {
    const std::set<size_t>& shaders = items_.at(file).shaders;
    return shaders.empty() ? readBytes(file, 2048) : glsl::shadertoyExportOf(file, shaders);
}

fs::path PackingList::placeOf(const fs::path& file) const {
    const fs::path real = inRealFolder(file);
    return layout_.contains(real) ? layout_.placeOf(real) : file.filename();
}

size_t PackingList::indexOf(const Exhibit& work) const {
    const std::set<size_t>& shaders = items_.at(inRealFolder(work.file)).shaders;
    return std::distance(shaders.begin(), shaders.lower_bound(work.index));
}

std::string PackingList::rewritten(const fs::path& file) const {
    const Item& item = items_.at(file);
    std::string text = textOf(file);
    const bool binary = isBinary(text);
    std::map<size_t, std::pair<size_t, std::string>, std::greater<>> edits;  // by where they start, the last first
    for (const auto& [mention, named] : item.mentions) {
        const std::string way =
            layout_.contains(named)
                ? layout_.placeOf(named).lexically_relative(placeOf(file).parent_path()).generic_string()
                : named.filename().string();
        const std::string_view written = std::string_view(text).substr(mention.at, mention.length);
        if (mention.isWebAddress || written == "./" + way || (binary && way.size() > written.size())) continue;
        if (edits[mention.at].first < mention.length)
            edits[mention.at] = {mention.length, binary ? paddedName(way, written.size()) : way};
    }
    for (size_t limit = text.size(); const auto& [at, edit] : edits) {
        if (at + edit.first <= limit) text.replace(limit = at, edit.first, edit.second);
    }
    return item.role == Item::Role::Model ? withoutPrivatePaths(std::move(text), file)
                                          : withCutMentions(std::move(text), false);
}

}  // namespace studio
