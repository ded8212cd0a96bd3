// The buffers and channels that a gallery file gives a work, so that a web shader can stay unchanged.
#pragma once

#include "show/exhibit_source.hpp"
#include "studio/import/toml_table.hpp"

namespace studio {

inline const std::vector<std::string> kChannelKeys{"channel0", "channel1", "channel2", "channel3"};

struct CanvasEntry {
    /// A channel as the file gives it. `applyTo` resolves a buffer's name to its pass.
    struct Binding {
        int number = 0;
        show::Channel channel;
        std::string buffer;
        core::Location where;
    };
    struct Buffer {
        std::string name;
        std::filesystem::path file;
        std::vector<Binding> bindings;
    };

    std::filesystem::path common;
    std::vector<Buffer> buffers;
    std::vector<Binding> bindings;
    core::Location where;

    /// Throws for a fault in the gallery file.
    CanvasEntry(const TomlTable& exhibit, const std::filesystem::path& folder);

    /// Throws for a fault in the files that it names.
    void applyTo(show::ExhibitSource& source) const;
};

}  // namespace studio
