#include "glsl/dialects/shadertoy_export.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/files.hpp"
#include "glsl/dialects/dialect.hpp"

namespace glsl {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;

void checkDepth(const std::string& text, const fs::path& file) {
    int depth = 0;
    bool quoted = false;
    for (size_t i = 0; i < text.size(); i += text[i] == '\\' ? 2 : 1) {
        if (text[i] == '"') quoted = !quoted;
        if (!quoted) depth += text[i] == '[' || text[i] == '{' ? 1 : text[i] == ']' || text[i] == '}' ? -1 : 0;
        if (depth > kDeepestBrackets) throw base::Error({file}, "brackets are nested deeper than the limit of 1,000");
    }
}

Json parse(const fs::path& file) {
    const std::string text = base::readText(file, 16);
    checkDepth(text, file);
    try {
        return Json::parse(text);
    } catch (const Json::parse_error& fault) {
        const std::string_view read = std::string_view(text).substr(0, std::max<size_t>(fault.byte, 1) - 1);
        const std::string words = fault.what();
        throw base::Error({file, 1 + static_cast<int>(std::ranges::count(read, '\n'))},
                          "not valid JSON" + words.substr(words.find(':'), 120));
    } catch (const Json::exception&) {
        throw base::Error({file}, "not valid JSON: a number is too large");
    }
}

/// The first of those keys that the object has, as text. The API has numbers where the site has strings.
std::string textAt(const Json& object, std::initializer_list<const char*> keys) {
    for (const char* key : keys) {
        if (!object.contains(key) || object[key].is_null()) continue;
        if (object[key].is_number()) return fmt::format("{}", object[key].get<double>());
        return object[key].is_string() ? object[key].get<std::string>() : object[key].dump();
    }
    return "";
}

const Json& partAt(const Json& object, const char* key) {
    static const Json none = Json::array();
    return object.contains(key) && object[key].is_structured() ? object[key] : none;
}

std::string outputOf(const Json& pass) {
    const Json& outputs = partAt(pass, "outputs");
    return outputs.empty() ? "" : textAt(outputs.front(), {"id"});
}

/// A description can run to pages, in the site's markup.
std::string firstSentence(const std::string& description) {
    const std::string line = description.substr(0, description.find_first_of("\r\n["));
    const size_t stop = line.find(". ");
    return line.size() > 160 && stop > 160 ? "" : line.size() > 160 ? line.substr(0, stop + 1) : line;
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
        source_.kind = &kindNamed("canvas");
        source_.title = textAt(info, {"name"});
        if (source_.title.empty()) source_.title = file_.stem().string();
        source_.author = textAt(info, {"username"});
        source_.about = firstSentence(textAt(info, {"description"}));
        source_.files = {base::canonicalPath(file_)};
    }

    ExhibitSource read() && {
        for (const char* type : {"sound", "cubemap"}) {
            if (!passesOfType(type).empty()) warn(fmt::format("its {} pass is not supported, and is left out", type));
        }
        buffers_ = passesOfType("buffer");
        const auto pictures = passesOfType("image");
        if (buffers_.size() > kMostBuffers) throw base::Error({file_}, "a canvas has at most four buffers");
        if (pictures.empty()) throw base::Error({file_}, "this Shadertoy export has no Image pass");
        for (const Json* buffer : buffers_) addPass(*buffer, "Buffer");
        addPass(*pictures[0], "Image");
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

    void warn(const std::string& message) { source_.warnings.push_back(base::describe({file_}, "warning", message)); }

    SourceFile codeOf(const Json& pass, const std::string& name) const {
        SourceFile code{.path = file_, .text = textAt(pass, {"code"}), .part = name};
        if (code.text.size() > 4U << 20U) throw base::Error({file_, 0, name}, "larger than the limit of 4 MiB");
        return code;
    }

    void addPass(const Json& entry, const char* usualName) {
        CanvasPass pass{.name = textAt(entry, {"name"}),
                        .defined = kShadertoyMacros,
                        .buffer = textAt(entry, {"type"}) == "buffer"};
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
        source_.passes.push_back(std::move(pass));
    }

    /// None for a buffer that no pass fills, which Shadertoy leaves black.
    std::optional<Channel> channelOf(const Json& input) {
        using enum Channel::Source;
        const std::string type = textAt(input, {"ctype", "type"});
        if (type == "buffer") {
            const auto fills = [&](const Json* pass) { return outputOf(*pass) == textAt(input, {"id"}); };
            const size_t index = std::ranges::find_if(buffers_, fills) - buffers_.begin();
            return index < buffers_.size() ? std::optional(Channel{.buffer = index}) : std::nullopt;
        }
        if (type == "keyboard") return Channel{.source = Keyboard};
        if (type == "music" || type == "musicstream" || type == "mic") return Channel{.source = Sound};

        const fs::path onTheSite = textAt(input, {"src", "filepath"});
        Channel channel = Channel::image(onTheSite.relative_path());
        channel.redOnly = isRedOnly(textAt(input, {"id"}), onTheSite);
        if (type == "cubemap") channel.source = Cubemap;
        if (type == "volume") channel.source = Volume;
        if (type == "video" || type == "webcam") {
            channel.file = type == "video" ? channel.file.replace_extension(".png") : "webcam.png";
            warn(fmt::format("a {} input is not supported, and gets a still picture", type));
        }
        return foundBeside(file_, channel);
    }

    static Channel sampledAs(const Json& sampler, Channel channel) {
        const auto filter = std::ranges::find(kFilterNames, textAt(sampler, {"filter"}));
        if (filter != kFilterNames.end()) channel.filter = static_cast<Channel::Filter>(filter - kFilterNames.begin());
        if (sampler.contains("wrap")) channel.repeats = textAt(sampler, {"wrap"}) == "repeat";
        if (sampler.contains("vflip")) channel.flipped = textAt(sampler, {"vflip"}) == "true";
        channel.srgb = textAt(sampler, {"srgb"}) == "true";
        return channel;
    }

    fs::path file_;
    const Json& passes_;
    std::vector<const Json*> buffers_;
    ExhibitSource source_;
};

}  // namespace

std::vector<ExhibitSource> readShadertoyExport(const fs::path& file) {
    Json document = parse(file);
    if (document.contains("Error")) {
        throw base::Error({file}, fmt::format("Shadertoy replied with an error, not a shader: {}",
                                              textAt(document, {"Error"}).substr(0, 200)));
    }
    if (document.contains("shaders")) document = Json(std::move(document["shaders"]));  // all of one user's
    if (!document.is_array()) document = Json::array({std::move(document)});

    std::vector<ExhibitSource> sources;
    for (const Json& entry : document) {
        const Json& shader = entry.contains("Shader") ? entry["Shader"] : entry;
        if (shader.contains("renderpass")) sources.push_back(Reader(shader, file).read());
    }
    return sources;
}

}  // namespace glsl
