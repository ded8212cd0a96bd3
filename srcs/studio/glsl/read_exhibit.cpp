#include "studio/glsl/read_exhibit.hpp"

#include "studio/files/files.hpp"
#include "studio/glsl/adapt/adaptation.hpp"
#include "studio/glsl/dialects/canvas_pragmas.hpp"
#include "studio/glsl/dialects/channels.hpp"
#include "studio/glsl/dialects/dialect.hpp"
#include "studio/glsl/dialects/translation.hpp"
#include "studio/glsl/parse/parameter.hpp"
#include "studio/media/image_file.hpp"
#include "studio/media/video_reader.hpp"

namespace glsl {
namespace {

const Token& onlyArgument(const Tokens& pragma) {
    if (pragma.size() != 2) pragma[0].fail(fmt::format("#pragma {} takes one value", pragma[0].text));
    return pragma[1];
}

double numberArgument(const Tokens& pragma, double lowest, double highest) {
    const auto number = pragma.size() == 2 ? numberIn(pragma[1]) : std::nullopt;
    if (!number || *number < lowest || *number > highest) {
        pragma[0].fail(fmt::format("#pragma {} takes one number, from {} to {}", pragma[0].text, lowest, highest));
    }
    return *number;
}

glm::vec3 pointArgument(const Tokens& pragma, const char* names = "X, Y, Z") {
    const auto numbers = literalsIn(TokenSpan(pragma).subspan(1));
    if (numbers.size() != 3) pragma[0].fail(fmt::format("#pragma {} takes three numbers: {}", pragma[0].text, names));
    return {numbers[0], numbers[1], numbers[2]};
}

glm::vec4 flameArgument(const Tokens& pragma) {
    const auto numbers = literalsIn(TokenSpan(pragma).subspan(1));
    if (numbers.size() != 4 || numbers[3] < 0)
        pragma[0].fail("#pragma flame takes four numbers: X, Y, Z, and a strength of 0 or more");
    return {numbers[0], numbers[1], numbers[2], numbers[3]};
}

glm::vec2 footArgument(const Tokens& pragma) {
    const auto numbers = literalsIn(TokenSpan(pragma).subspan(1));
    if (numbers.size() != 2 || std::abs(numbers[0]) > 1e6 || numbers[1] < 1e-6 || numbers[1] > 1e6)
        pragma[0].fail(
            "#pragma foot takes two numbers: the height of the work's lowest point, and half its plinth's width");
    return {numbers[0], numbers[1]};
}

/// Other programs' pragmas pass unremarked, as GLSL requires, but one that is nearly ours is probably a slip.
void warnIfIgnored(const Token& name, show::ExhibitSource& source) {
    static const std::vector<std::string> ours{"title",  "author",   "about",   "bounds", "aspect", "light",
                                               "period", "buffer",   "channel", "preset", "foot",   "dense_rays",
                                               "kind",   "distance", "centre",  "flame",  "beat"};
    const auto warn = [&](const std::string& message) {
        source.warnings.push_back(core::describe(name.place.location(), "warning", message));
    };
    const auto near = [&](const std::string& word) {
        return core::editDistance(name.text, word) <= (word.size() > 4 ? 2U : 1U);
    };
    if (std::ranges::count(ours, name.text) == 0 && std::ranges::any_of(ours, near))
        warn(core::unknown("pragma", name.text, ours));
    if (!source.kind->flat && name == "buffer") {
        warn(fmt::format("#pragma {} is only for a canvas, and this is a {}", name.text, source.kind->name));
    }
}

/// A work shows without its effect on the room, so a line that may be another program's is only a warning.
void readRoomEffect(const Tokens& pragma, show::ExhibitSource& source) {
    try {
        if (pragma[0] == "flame") source.flame = flameArgument(pragma);
        if (pragma[0] == "beat") source.beat = glm::clamp(pointArgument(pragma, "red, green, blue"), 0.F, 100.F);
    } catch (const core::Error& fault) {
        source.warnings.push_back(core::asWarning(fault));
    }
}

void readPragma(const Tokens& pragma, show::ExhibitSource& source) {
    warnIfIgnored(pragma[0], source);
    if (pragma[0] == "title") source.title = unquote(onlyArgument(pragma));
    if (pragma[0] == "author") source.author = unquote(onlyArgument(pragma));
    if (pragma[0] == "about") source.about = unquote(onlyArgument(pragma));
    if (pragma[0] == "bounds")
        source.framing.bounds = source.bounds = static_cast<float>(numberArgument(pragma, 1e-6, 1e6));
    if (pragma[0] == "centre") source.framing.centre = pointArgument(pragma);
    if (pragma[0] == "distance" && pragma.size() == 2) source.distance = pragma[1].text;
    if (pragma[0] == "aspect") source.aspect = static_cast<float>(numberArgument(pragma, 0.1, 10));
    if (pragma[0] == "light") source.light = pointArgument(pragma);
    if (pragma[0] == "period") source.period = numberArgument(pragma, 0.1, 1e6);
    if (pragma[0] == "dense_rays") source.denseRays = true;
    if (pragma[0] == "foot") source.foot = footArgument(pragma);
    readRoomEffect(pragma, source);
    if (pragma[0] == "preset" && pragma.size() > 1 && pragma[1].kind == Token::Kind::String) {
        source.presets.push_back(presetIn(TokenSpan(pragma).subspan(1), source.parameters));
    } else if (pragma[0] == "preset") {
        source.warnings.push_back(
            core::describe(pragma[0].place.location(), "warning", "a preset needs a name in quotes"));
    }
}

/// A work that cannot be what it asks for stays what it is.
void readKind(const Tokens& pragma, show::ExhibitSource& source) {
    const std::vector<std::string> names = show::kindNames();
    const std::string asked = spelling(TokenSpan(pragma).subspan(1));
    const core::Location where = pragma[0].place.location();
    try {
        if (std::ranges::count(names, asked) == 0) throw core::Error(where, core::unknown("kind", asked, names));
        become(source, show::kindNamed(asked), where);
    } catch (const core::Error& fault) {
        source.warnings.push_back(core::asWarning(fault));
    }
}

std::map<std::string, int> fixedValuesIn(const show::SourceFile& file, const Unit& unit,
                                         const Declarations& declarations) {
    Tokens names = unit.macros;
    for (const Declaration& each : declarations) {
        if (each.kind == Declaration::Kind::Variable || each.kind == Declaration::Kind::Uniform)
            names.push_back(*each.name);
    }
    std::map<std::string, int> lines;
    for (const Token& name : names) {
        if (name.place.file->path == file.path) lines[name.text] = name.place.line;
    }
    return lines;
}

}  // namespace

show::ExhibitSource parseExhibit(const show::SourceFile& file, const std::optional<show::SourceFile>& common) {
    show::CanvasPass pass{.code = {file}};
    if (common) pass.code.insert(pass.code.begin(), *common);
    const Code code = recognise(pass);
    const Unit& unit = code.unit;

    show::ExhibitSource source;
    source.kind = &show::kindNamed("canvas");
    source.title = file.path.stem().string();
    source.files = unit.files;
    source.parts = unit.parts;
    source.functions = code.functions;
    source.fixed = fixedValuesIn(file, unit, code.declarations);
    source.parameters = parametersIn(code.declarations);
    labelParameters(unit.pragmas, source.parameters);
    dialectNamed(pass.dialect).wire(pass, code, source);
    source.aspect = source.kind->aspect;
    if (source.kind->flat) {
        readCanvasPragmas(unit.pragmas, source.functions, source.passes);
    } else {
        readChannelPragmas(unit.pragmas, source.hooks, source.warnings);
    }
    for (const Tokens& pragma : unit.pragmas) readPragma(pragma, source);
    const auto kind = std::ranges::find_if(unit.pragmas, [](const Tokens& pragma) { return pragma[0] == "kind"; });
    if (kind != unit.pragmas.end()) readKind(*kind, source);
    return source;
}

show::ExhibitSource readPicture(const std::filesystem::path& file) {
    show::ExhibitSource source = readExhibit(studio::dataFolder() / "shaders/hosts/picture.glsl");
    show::Channel channel = channelOfFile(file);
    channel.colourManaged = true;
    if (studio::extensionOf(file) == ".gif") channel.source = show::Channel::Source::Video;
    channel.filter = show::Channel::Filter::Mipmap;
    channel.repeats = false;
    const glm::vec2 size =
        channel.source == show::Channel::Source::Video ? studio::sizeOfVideo(file) : studio::sizeOfImage(file);
    source.passes[0].channels["iChannel0"] = channel;
    source.aspect = std::clamp(size.x / size.y, 0.1F, 10.F);
    source.title = file.stem().string();
    source.files = {studio::canonicalPath(file)};
    return source;
}

show::ExhibitSource readExhibit(const std::filesystem::path& file, const std::filesystem::path& common) {
    return parseExhibit(readShader(file), common.empty() ? std::nullopt : std::optional(readShader(common)));
}

}  // namespace glsl
