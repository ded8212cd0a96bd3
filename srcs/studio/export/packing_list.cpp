#include "studio/export/packing_list.hpp"

#include "studio/files/file_watch.hpp"
#include "studio/files/files.hpp"
#include "studio/glsl/dialects/channels.hpp"
#include "studio/glsl/dialects/dialect.hpp"

namespace studio {
namespace {

namespace fs = std::filesystem;

fs::path whole(const fs::path& file) { return fs::absolute(file).lexically_normal(); }

bool isWithin(const fs::path& file, const fs::path& folder) {
    return std::ranges::mismatch(folder, file).in1 == folder.end();
}

bool isFile(const fs::path& file) {
    std::error_code ignored;
    return fs::is_regular_file(file, ignored);
}

/// Whether the text holds the path as a word of its own, and not as the end of a longer one.
size_t findPath(const std::string& text, const fs::path& file, size_t from = 0) {
    size_t at = text.find(file.string(), from);
    while (at != std::string::npos && at > 0 &&
           (std::isalnum(static_cast<unsigned char>(text[at - 1])) != 0 || text[at - 1] == '.'))
        at = text.find(file.string(), at + 1);
    return at;
}

/// The work's shaders and pictures, by the paths through which they are read. A link is then copied under its own name.
std::pair<std::set<fs::path>, std::set<fs::path>> filesNamedBy(const Exhibit& work) {
    std::set<fs::path> shaders;
    std::set<fs::path> others{work.file};
    std::vector<show::CanvasPass> passes = work.source.passes;
    for (const show::CanvasPass* pass : work.source.passesInUse()) passes.push_back(*pass);
    for (const show::SourceFile& part : work.source.parts) shaders.insert(part.path);
    for (show::CanvasPass& pass : passes) {
        for (const show::SourceFile& code : pass.code) shaders.insert(code.path);
        for (const show::SourceFile& part : glsl::readAs(pass).unit.parts) shaders.insert(part.path);
        for (const auto& [sampler, channel] : pass.channels) {
            const int faces = channel.source == show::Channel::Source::Cubemap ? 6 : 1;
            for (int face = 0; face < faces && !channel.file.empty() && !channel.standsIn; ++face)
                others.insert(glsl::faceFile(channel.file, face));
        }
    }
    const fs::path builtIn = dataFolder() / "shaders";
    const fs::path home = whole(work.file).parent_path();
    std::erase_if(shaders, [&](const fs::path& file) {
        return !isFile(file) || (isWithin(whole(file), builtIn) && !isWithin(whole(file), home));
    });
    return {shaders, others};
}

}  // namespace

PackingList::PackingList(const Gallery& gallery) {
    for (const Exhibit& work : gallery.exhibits) work.model ? gatherModel(work.file, *work.model) : gatherWork(work);
    if (gallery.ownHall) gatherModel(gallery.hallFile, *gallery.ownHall);
    if (!gallery.audio.empty()) addTree({gallery.audio});
    placeTrees();
    placeStrays();
}

void PackingList::gatherWork(const Exhibit& work) {
    auto [shaders, files] = filesNamedBy(work);
    files.insert(shaders.begin(), shaders.end());
    for (const fs::path& shader : shaders) {
        const std::string text = readBytes(shader, 16);
        for (const fs::path& file : files) {
            if (file.is_absolute() && file != shader && findPath(text, file) != std::string::npos)
                found_.try_emplace(whole(shader), Item{shader}).first->second.absolutes.insert(file);
        }
    }
    addTree(files);
}

/// A model's loader gives the files that links lead to, so those are named from the model's folder again.
void PackingList::gatherModel(const fs::path& file, const show::Model& model) {
    const fs::path folder = whole(file).parent_path();
    const fs::path real = canonicalPath(folder);
    std::vector<std::string> texts;
    for (const fs::path& part : model.files) {
        const bool names = part == canonicalPath(file) || extensionOf(part) == ".mtl";
        if (names && isFile(part)) texts.push_back(readBytes(part, 2048));
    }
    Paths files{file};
    for (const fs::path& part : model.files) {
        if (!isFile(part) || canonicalPath(part) == canonicalPath(file)) continue;
        const auto namesIt = [&](const std::string& text) { return findPath(text, part) != std::string::npos; };
        if (std::ranges::any_of(texts, namesIt)) {
            strays_.emplace(whole(file), part);
        } else if (canonicalPath(folder / part.filename()) == part) {
            files.insert(folder / part.filename());
        } else {
            files.insert(isWithin(part, real) ? folder / part.lexically_relative(real) : part);
        }
    }
    addTree(files);
}

void PackingList::addTree(const Paths& files) {
    fs::path root = whole(*files.begin()).parent_path();
    for (const fs::path& file : files) {
        found_.try_emplace(whole(file), Item{file});
        while (!isWithin(whole(file), root)) root = root.parent_path();
    }
    roots_.insert(root);
}

/// The roots are in order, so a tree within another comes just after it.
void PackingList::placeTrees() {
    std::map<fs::path, fs::path> trees;
    for (const fs::path& root : roots_) {
        if (trees.empty() || !isWithin(root, trees.rbegin()->first)) trees[root] = "works";
    }
    int number = 0;
    for (auto& [root, place] : trees) {
        if (trees.size() > 1) place /= fmt::format("{}-{}", ++number, root.filename().string());
    }
    for (const auto& [file, item] : found_) {
        const auto& [root, place] = *std::prev(trees.upper_bound(file));
        items_[places_[file] = place / file.lexically_relative(root)] = item;
    }
}

/// A model looks for a texture that has gone by ever shorter ends of its path, from its own folder.
void PackingList::placeStrays() {
    for (const auto& [model, texture] : strays_) {
        fs::path end;
        for (auto step = texture.end(); --step != texture.begin();) {
            end = end.empty() ? *step : *step / end;
            const Item& there = items_.try_emplace(places_.at(model).parent_path() / end, Item{texture}).first->second;
            if (whole(there.source) == whole(texture)) break;
        }
    }
}

fs::path PackingList::placeOf(const fs::path& file) const {
    const auto place = places_.find(whole(file));
    return place != places_.end() ? place->second : file.filename();
}

std::string PackingList::rewritten(const fs::path& place) const {
    const Item& shader = items_.at(place);
    std::string text = readBytes(shader.source, 16);
    for (const fs::path& file : shader.absolutes) {
        const std::string relative = placeOf(file).lexically_relative(place.parent_path()).generic_string();
        for (size_t at = findPath(text, file); at != std::string::npos; at = findPath(text, file, at + relative.size()))
            text.replace(at, file.string().size(), relative);
    }
    return text;
}

}  // namespace studio
