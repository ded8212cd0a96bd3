#include "studio/glsl/dialects/canvas_pragmas.hpp"

#include "studio/files/files.hpp"
#include "studio/glsl/dialects/channels.hpp"
#include "studio/glsl/parse/preprocessor.hpp"

namespace glsl {
namespace {

int wholeNumberAt(const Tokens& pragma, size_t index, int lowest, int highest) {
    const auto number = index < pragma.size() ? numberIn(pragma[index]) : std::nullopt;
    if (!number || *number < lowest || *number > highest || *number != std::round(*number)) {
        pragma[0].fail(
            fmt::format("expected a whole number from {} to {} after \"{}\"", lowest, highest, pragma[index - 1].text));
    }
    return static_cast<int>(*number);
}

show::CanvasPass readBuffer(const Tokens& pragma, const Names& functions, show::CanvasPass pass) {
    if (pragma.size() < 2 || !functions.contains(pragma[1].text) || pragma[1] == pass.function) {
        pragma[0].fail("#pragma buffer names a function of this file: void NAME(out vec4 colour, in vec2 pixel)");
    }
    pass.name = pass.function = pragma[1].text;
    pass.output = show::CanvasPass::Output::Buffer;
    for (size_t i = 2; i < pragma.size(); i += 2) {
        if (pragma[i] == "rows") {
            pass.rows = wholeNumberAt(pragma, i + 1, 1, 4096);
        } else if (pragma[i] == "rounds") {
            pass.rounds = wholeNumberAt(pragma, i + 1, 1, 64);
        } else {
            pragma[i].fail(core::unknown("buffer setting", pragma[i].text, {"rows", "rounds"}));
        }
    }
    return pass;
}

size_t indexOf(const Token& name, std::span<const show::CanvasPass> passes) {
    std::vector<std::string> known;
    for (const show::CanvasPass& pass : passes) {
        if (name == pass.function) return known.size();
        known.push_back(pass.function);
    }
    name.fail(core::unknown("buffer", name.text, known));
}

/// A buffer named `keyboard` or `sound` takes precedence over the built-in source of that name.
show::Channel sourceOf(const Token& source, std::span<const show::CanvasPass> buffers) {
    if (!source.isName())
        return channelOfFile(studio::pathOnDisk(source.place.file->path.parent_path() / unquote(source)));
    if (std::ranges::count(buffers, source.text, &show::CanvasPass::function) == 0) {
        if (source == "keyboard") return {.source = show::Channel::Source::Keyboard};
        if (source == "sound") return {.source = show::Channel::Source::Sound};
    }
    return {.buffer = indexOf(source, buffers)};
}

void adjust(show::Channel& channel, const Token& word) {
    const std::vector<std::string> words{"nearest", "linear", "mipmap", "clamp", "repeat", "noflip", "cube"};
    const auto index = std::ranges::find(words, word.text) - words.begin();
    if (index == std::ssize(words)) word.fail(core::unknown("channel setting", word.text, words));
    if (index < 3) channel.filter = static_cast<show::Channel::Filter>(index);
    if (word == "clamp" || word == "repeat") channel.repeats = word == "repeat";
    if (word == "noflip" || word == "cube") channel.flipped = false;
    if (word == "cube" && !channel.file.empty()) channel.source = show::Channel::Source::Cubemap;
}

/// A channel that names no function belongs to every pass.
void readChannel(const Tokens& pragma, std::span<show::CanvasPass> passes) {
    const bool forOne = pragma.size() > 1 && pragma[1].isName();
    const size_t first = forOne ? 2 : 1;
    const int number = wholeNumberAt(pragma, first, 0, 3);
    if (first + 1 == pragma.size()) pragma[0].fail("this channel needs a buffer's name, or an image's in quotes");
    show::Channel channel = sourceOf(pragma[first + 1], passes.first(passes.size() - 1));
    for (size_t i = first + 2; i < pragma.size(); ++i) adjust(channel, pragma[i]);
    for (show::CanvasPass& pass : forOne ? passes.subspan(indexOf(pragma[1], passes), 1) : passes) {
        pass.channels[samplerFor(pass, number)] = channel;
    }
}

}  // namespace

void readChannelPragmas(const std::vector<Tokens>& pragmas, show::CanvasPass& hooks,
                        std::vector<std::string>& warnings) {
    for (const Tokens& pragma : pragmas) {
        try {
            if (pragma[0] == "channel") readChannel(pragma, {&hooks, 1});
        } catch (const core::Error&) {
            warnings.push_back(core::describe(
                pragma[0].place.location(), "warning",
                R"(this is passed over; a 3D work's channel reads #pragma channel 0..3 "picture or video"|sound [OPTIONS])"));
        }
    }
}

void readCanvasPragmas(const std::vector<Tokens>& pragmas, const Names& functions, show::CanvasPasses& passes) {
    for (const Tokens& pragma : pragmas) {
        if (pragma[0] != "buffer") continue;
        if (passes.size() > kMostBuffers) pragma[0].fail("a canvas has at most four buffers");
        passes.insert(passes.end() - 1, readBuffer(pragma, functions, passes.back()));
    }
    for (const Tokens& pragma : pragmas) {
        if (pragma[0] == "channel") readChannel(pragma, passes);
    }
    // Each pass compiles the whole file, so a sampler must have one type in all of them.
    for (const show::CanvasPass& pass : passes) {
        for (const auto& [sampler, channel] : pass.channels) {
            if (channel.source != show::Channel::Source::Cubemap) continue;
            for (show::CanvasPass& other : passes) other.channels.try_emplace(sampler, channel);
        }
    }
}

}  // namespace glsl
