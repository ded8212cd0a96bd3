#include "studio/import/files_read.hpp"

#include "studio/files/files.hpp"
#include "studio/glsl/dialects/channels.hpp"
#include "studio/glsl/dialects/dialect.hpp"

namespace studio {

namespace fs = std::filesystem;

std::vector<fs::path> codeOf(const Exhibit& work) {
    std::vector<fs::path> files{work.file};
    for (const show::CanvasPass* each : work.source.allPasses()) {
        show::CanvasPass pass = *each;
        std::ranges::transform(pass.code, std::back_inserter(files), &show::SourceFile::path);
        std::ranges::transform(pass.vertexCode, std::back_inserter(files), &show::SourceFile::path);
        std::ranges::transform(glsl::readAs(pass).unit.parts, std::back_inserter(files), &show::SourceFile::path);
    }
    std::erase_if(files, std::not_fn(isFile));
    return files;
}

std::vector<show::Channel> channelsOf(const Exhibit& work) {
    std::vector<show::Channel> all;
    for (const show::CanvasPass* pass : work.source.allPasses()) {
        for (const auto& [sampler, channel] : pass->channels) {
            const int faces = channel.source == show::Channel::Source::Cubemap ? 6 : 1;
            for (int face = 0; face < faces && !channel.file.empty(); ++face) {
                show::Channel& each = all.emplace_back(channel);
                each.file = glsl::faceFile(channel.file, face);
                each.standsIn = !isFile(each.file);
            }
        }
    }
    return all;
}

std::vector<fs::path> partsOf(const fs::path& file, const show::Model& model) {
    std::vector<fs::path> parts;
    for (const fs::path& part : model.files) {
        if (!isFile(part) || part == canonicalPath(file) || std::ranges::count(model.drawnTextures, part.string()) > 0)
            continue;
        const fs::path beside = inRealFolder(file).replace_filename(part.filename());
        parts.push_back(canonicalPath(beside) == part ? beside : part);
    }
    std::ranges::sort(parts, {}, [](const fs::path& part) { return std::pair(part.filename(), part); });
    return parts;
}

std::vector<fs::path> filesReadBy(const Exhibit& work) {
    if (work.model) return filesReadBy(work.file, *work.model);
    std::vector<fs::path> files = codeOf(work);
    for (const show::Channel& channel : channelsOf(work)) {
        if (!channel.standsIn) files.push_back(channel.file);
    }
    return files;
}

std::vector<fs::path> filesReadBy(const fs::path& file, const show::Model& model) {
    std::vector<fs::path> files{file};
    std::ranges::copy(partsOf(file, model), std::back_inserter(files));
    std::ranges::copy_if(model.drawnTextures, std::back_inserter(files), isFile);
    return files;
}

}  // namespace studio
