#include "studio/glsl/dialects/shadertoy_export.hpp"

#include "studio/files/files.hpp"
#include "studio/glsl/dialects/channels.hpp"
#include "studio/glsl/dialects/dialect.hpp"
#include "studio/glsl/dialects/host_json.hpp"
#include "studio/import/files_read.hpp"

namespace glsl {
namespace {

namespace fs = std::filesystem;

std::string outputOf(const Json& pass) {
    const Json& outputs = partAt(pass, "outputs");
    return outputs.empty() ? "" : textAt(outputs.front(), {"id"});
}

/// The site loads four of its pictures as red alone. Its exports name them by id, and its API by file.
bool isRedOnly(const std::string& id, const fs::path& file) {
    static const Names ids{"Xdf3zn", "4sf3Rn", "4dXGzn", "4sf3Rr"};
    static const Names hashes{"85a6d686", "0a405623", "0c7bf5fe", "ad56fba9"};
    return ids.contains(id) || hashes.contains(file.filename().string().substr(0, 8));
}

class Reader {
public:
    Reader(const Json& shader, fs::path file) : file_(std::move(file)), passes_(partAt(shader, "renderpass")) {
        const Json& info = partAt(shader, "info");
        source_.kind = &show::kindNamed("canvas");
        source_.title = textAt(info, {"name"});
        if (source_.title.empty()) source_.title = file_.stem().string();
        source_.author = textAt(info, {"username"});
        source_.about = firstSentence(textAt(info, {"description"}));
        source_.files = {studio::canonicalPath(file_)};
    }

    show::ExhibitSource read() && {
        using enum show::CanvasPass::Output;
        buffers_ = passesOfType("buffer");
        const auto pictures = passesOfType("image");
        if (buffers_.size() > kMostBuffers) throw core::Error({file_}, "a canvas has at most four buffers");
        if (pictures.empty()) throw core::Error({file_}, "this Shadertoy export has no Image pass");
        if (const auto cubemaps = passesOfType("cubemap"); !cubemaps.empty())
            buffers_.push_back(cubemap_ = cubemaps[0]);
        for (const Json* buffer : buffers_)
            source_.passes.push_back(buffer == cubemap_ ? cubemapPass() : passOf(*buffer, "Buffer", Buffer));
        source_.passes.push_back(passOf(*pictures[0], "Image", Picture));
        if (const auto sounds = passesOfType("sound"); !sounds.empty()) {
            source_.sound = passOf(*sounds[0], "Sound", Sound);
            source_.sound->function = "mainSound";
            std::erase_if(source_.sound->channels, [](const auto& entry) { return entry.second.isBuffer(); });
        }
        return std::move(source_);
    }

private:
    std::vector<const Json*> passesOfType(std::string_view type) const {
        std::vector<const Json*> found;
        for (const Json& pass : passes_) {
            if (textAt(pass, {"type"}) == type) found.push_back(&pass);
        }
        return found;
    }

    void warn(const std::string& message) { source_.warnings.push_back(core::describe({file_}, "warning", message)); }

    show::SourceFile codeOf(const Json& pass, const std::string& name) const {
        show::SourceFile code{.path = file_, .text = textAt(pass, {"code"}), .part = name};
        if (code.text.size() > 4U << 20U) throw core::Error({file_, 0, name}, "larger than the limit of 4 MiB");
        return code;
    }

    /// A cubemap pass that cannot depend on its earlier steps need not play them.
    show::CanvasPass cubemapPass() {
        show::CanvasPass pass = passOf(*cubemap_, "Cube A", show::CanvasPass::Output::Cubemap);
        pass.function = "mainCubemap";
        pass.persistent = pass.reads(show::Channel::Source::CubemapBuffer);
        return pass;
    }

    show::CanvasPass passOf(const Json& entry, const char* usualName, show::CanvasPass::Output output) {
        show::CanvasPass pass{.name = textAt(entry, {"name"}), .output = output};
        pass.defined = dialectNamed(pass.dialect).macros(0);
        if (pass.name.empty()) pass.name = usualName;
        for (const Json* common : passesOfType("common")) pass.code.push_back(codeOf(*common, "Common"));
        pass.code.push_back(codeOf(entry, pass.name));
        for (const Json& input : partAt(entry, "inputs")) {
            const std::string number = textAt(input, {"channel"});
            if (number.size() != 1 || number < "0" || number > "3")
                warn("an input's channel is not 0, 1, 2 or 3, so it is not connected");
            const std::string sampler = "iChannel" + number;
            if (const auto channel = channelOf(input))
                pass.channels[sampler] = sampledAs(partAt(input, "sampler"), *channel);
        }
        return pass;
    }

    /// The input's channel, or none for a buffer that no pass fills, which Shadertoy leaves black.
    std::optional<show::Channel> channelOf(const Json& input) {
        using enum show::Channel::Source;
        const std::string type = textAt(input, {"ctype", "type"});
        if (type == "buffer") {
            const auto fills = [&](const Json* pass) { return outputOf(*pass) == textAt(input, {"id"}); };
            const size_t index = std::ranges::find_if(buffers_, fills) - buffers_.begin();
            return index < buffers_.size() ? std::optional(show::Channel{.buffer = index}) : std::nullopt;
        }
        if (type == "cubemap" && cubemap_ != nullptr && textAt(input, {"id"}) == outputOf(*cubemap_))
            return show::Channel{.source = CubemapBuffer, .buffer = buffers_.size() - 1};
        if (type == "keyboard") return show::Channel{.source = Keyboard};
        if (type == "music" || type == "musicstream" || type == "mic") return show::Channel{.source = Sound};

        const fs::path onTheSite = textAt(input, {"src", "filepath"});
        show::Channel channel = channelOfFile(onTheSite.relative_path());
        channel.redOnly = isRedOnly(textAt(input, {"id"}), onTheSite);
        if (type == "cubemap") channel.source = Cubemap;
        if (type == "volume") channel.source = Volume;
        if (type == "video" && foundBeside(file_, channel).standsIn) {
            warn(fmt::format("a video input gets a still picture; put {} beside this file",
                             onTheSite.filename().string()));
            channel = channelOfFile(channel.file.replace_extension(".png"));
        }
        if (type == "webcam") {
            warn("a webcam input is not supported, and gets a still picture");
            channel = channelOfFile("webcam.png");
        }
        return foundBeside(file_, channel);
    }

    static show::Channel sampledAs(const Json& sampler, show::Channel channel) {
        const auto filter = std::ranges::find(kFilterNames, textAt(sampler, {"filter"}));
        if (filter != kFilterNames.end())
            channel.filter = static_cast<show::Channel::Filter>(filter - kFilterNames.begin());
        if (sampler.contains("wrap")) channel.repeats = textAt(sampler, {"wrap"}) == "repeat";
        if (sampler.contains("vflip")) channel.flipped = textAt(sampler, {"vflip"}) == "true";
        channel.srgb = textAt(sampler, {"srgb"}) == "true";
        return channel;
    }

    fs::path file_;
    const Json& passes_;
    std::vector<const Json*> buffers_;  // the cubemap pass last
    const Json* cubemap_ = nullptr;
    show::ExhibitSource source_;
};

std::vector<Json> shadersIn(const fs::path& file) {
    Json document = parseJson(studio::readText(file, 16), file);
    if (document.contains("Error")) {
        throw core::Error({file}, fmt::format("Shadertoy replied with an error, not a shader: {}",
                                              textAt(document, {"Error"}).substr(0, 200)));
    }
    if (document.contains("shaders")) document = Json(std::move(document["shaders"]));  // all of one user's
    if (!document.is_array()) document = Json::array({std::move(document)});
    std::vector<Json> shaders;
    for (Json& entry : document) {
        Json& shader = entry.contains("Shader") ? entry["Shader"] : entry;
        if (shader.contains("renderpass")) shaders.push_back(std::move(shader));
    }
    return shaders;
}

}  // namespace

std::vector<show::ExhibitSource> readShadertoyExport(const fs::path& file) {
    std::vector<show::ExhibitSource> sources;
    for (const Json& shader : shadersIn(file)) sources.push_back(Reader(shader, file).read());
    return sources;
}

std::string shadertoyExportOf(const fs::path& file, const std::set<size_t>& kept) {
    const std::vector<Json> shaders = shadersIn(file);
    Json list = Json::array();
    for (const size_t index : kept) list.push_back(shaders.at(index));
    return list.dump(1, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace glsl
