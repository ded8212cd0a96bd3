#include "studio/import/canvas_entry.hpp"

#include "studio/files/files.hpp"
#include "studio/glsl/dialects/channels.hpp"
#include "studio/glsl/read_exhibit.hpp"

namespace studio {
namespace {

namespace fs = std::filesystem;
using show::Channel;

/// Apart from the keyboard and the sound, a source without a file extension names a buffer.
void readSource(const std::string& source, const fs::path& folder, CanvasEntry::Binding& binding) {
    if (source == "keyboard") {
        binding.channel.source = Channel::Source::Keyboard;
    } else if (source == "sound") {
        binding.channel.source = Channel::Source::Sound;
    } else if (fs::path(source).has_extension()) {
        binding.channel = glsl::channelOfFile(pathOnDisk(folder / source));
        if (extensionOf(source) == ".bin") binding.channel.source = Channel::Source::Volume;
    } else {
        binding.buffer = source;
    }
}

void readSampling(const TomlTable& table, Channel& channel) {
    if (table.flag("cubemap").value_or(false)) {
        if (channel.file.empty()) throw core::Error(table.locate("cubemap"), "a cubemap's source is its first picture");
        channel.source = Channel::Source::Cubemap;
        channel.flipped = false;
    }
    if (const auto filter = table.choice("filter", glsl::kFilterNames))
        channel.filter = static_cast<Channel::Filter>(*filter);
    if (const auto wrap = table.choice("wrap", {"clamp", "repeat"})) channel.repeats = wrap == 1U;
    channel.flipped = table.flag("flip").value_or(channel.flipped);
    channel.srgb = table.flag("srgb").value_or(false);
}

std::vector<CanvasEntry::Binding> bindingsIn(const TomlTable& entry, const fs::path& folder) {
    std::vector<CanvasEntry::Binding> bindings;
    for (int number = 0; number < show::kChannelCount; ++number) {
        const std::string& key = kChannelKeys[number];
        const auto table = entry.holdsTable(key) ? entry.table(key) : std::nullopt;
        if (table) table->allow({"source", "cubemap", "filter", "wrap", "flip", "srgb"});
        const auto source = table ? table->text("source") : entry.text(key);
        if (!source && table) throw core::Error(entry.locate(key), "this channel needs a source");
        if (!source) continue;
        CanvasEntry::Binding& binding = bindings.emplace_back(CanvasEntry::Binding{number, {}, {}, entry.locate(key)});
        readSource(*source, folder, binding);
        if (table) readSampling(*table, binding.channel);
    }
    return bindings;
}

void bindChannels(const std::vector<CanvasEntry::Binding>& bindings, show::CanvasPass& pass,
                  const show::CanvasPasses& passes) {
    std::vector<std::string> buffers;
    for (size_t i = 0; i + 1 < passes.size(); ++i) buffers.push_back(passes[i].name);
    for (const CanvasEntry::Binding& binding : bindings) {
        Channel channel = binding.channel;
        if (channel.source == Channel::Source::Buffer) {
            channel.buffer = std::ranges::find(buffers, binding.buffer) - buffers.begin();
            if (channel.buffer == buffers.size()) {
                throw core::Error(binding.where, core::unknown("buffer", binding.buffer, buffers));
            }
        }
        pass.channels[glsl::samplerFor(pass, binding.number)] = channel;
    }
}

}  // namespace

CanvasEntry::CanvasEntry(const TomlTable& exhibit, const fs::path& folder)
    : bindings(bindingsIn(exhibit, folder)), where(exhibit.locate()) {
    if (const auto file = exhibit.text("common"); file && !file->empty()) common = pathOnDisk(folder / *file);
    for (const TomlTable& entry : exhibit.tables("buffer")) {
        std::vector<std::string> keys = kChannelKeys;
        keys.insert(keys.end(), {"name", "source"});
        entry.allow(keys);
        const auto source = entry.text("source");
        if (!source || source->empty()) throw core::Error(entry.locate(), "this buffer needs a source = \"file\"");
        const std::string letter(1, static_cast<char>('A' + buffers.size()));
        buffers.push_back(
            {entry.text("name").value_or(letter), pathOnDisk(folder / *source), bindingsIn(entry, folder)});
    }
}

void CanvasEntry::applyTo(show::ExhibitSource& source) const {
    if (buffers.empty() && bindings.empty() && common.empty()) return;
    show::CanvasPasses& passes = source.passes;
    if (passes.empty()) {
        if (!buffers.empty() || !common.empty()) throw core::Error(where, "only a canvas has buffers and common code");
        if (source.hooks.code.empty()) throw core::Error(where, "a model has no channels");
        bindChannels(bindings, source.hooks, passes);
        return;
    }
    const size_t first = passes.size() - 1;
    if (!buffers.empty() && first + buffers.size() > glsl::kMostBuffers)
        throw core::Error(where, "a canvas has at most four buffers");
    for (const Buffer& buffer : buffers) {
        show::ExhibitSource read = glsl::readExhibit(buffer.file, common);
        if (read.passes.size() != 1) throw core::Error({buffer.file}, "a buffer must be a canvas of one pass");
        read.passes[0].name = buffer.name;
        read.passes[0].output = show::CanvasPass::Output::Buffer;
        passes.insert(passes.end() - 1, std::move(read.passes[0]));
        source.files.merge(read.files);
    }
    for (size_t i = 0; i < buffers.size(); ++i) bindChannels(buffers[i].bindings, passes[first + i], passes);
    // A host that names its own inputs gives them to every pass.
    const bool named = !passes[0].numberedSamplers.empty() && buffers.empty();
    for (show::CanvasPass& pass : passes) {
        if (named ? !pass.numberedSamplers.empty() : &pass == &passes.back()) bindChannels(bindings, pass, passes);
    }
}

}  // namespace studio
