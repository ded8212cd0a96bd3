#include "glsl/driver_log.hpp"

#include <fmt/core.h>

#include <regex>
#include <sstream>

namespace glsl {
namespace {

constexpr size_t kLongestLine = 400;
constexpr int kMostCandidates = 6;

std::string inAuthorsNames(const std::string& message) {
    return std::regex_replace(message, std::regex(fmt::format(R"(\B{}\b)", kAuthorSuffix)), "");
}

/// Mesa lists a function's forms as further errors, indented.
std::string candidatesIn(std::istream& lines) {
    constexpr std::string_view kIndented = "error:    ";
    std::string all;
    int count = 0;
    for (std::string line; std::getline(lines, line) && line.find(kIndented) != line.npos;) {
        if (++count > kMostCandidates) return all + "; and more";
        all += (count > 1 ? "; " : " ") + line.substr(line.find(kIndented) + kIndented.size());
    }
    return all;
}

}  // namespace

base::Error errorFromLog(const std::string& log, const ShaderText& shader, const std::filesystem::path& file) {
    static const std::regex mesa(R"(\d+:(\d+)\(\d+\): (?:preprocessor )?error: (.*))");
    static const std::regex nvidia(R"(\d+\((\d+)\) : (?:fatal )?error \w+: (.*))");
    static const std::regex apple(R"(ERROR: \d+:(\d+): (.*))");
    std::istringstream lines(log);
    for (std::string line; std::getline(lines, line);) {
        line.resize(std::min(line.size(), kLongestLine));
        for (const std::regex* format : {&mesa, &nvidia, &apple}) {
            std::smatch match;
            if (!std::regex_match(line, match, *format)) continue;
            const size_t index = std::stoul(match[1]) - 2;
            if (index >= shader.origins.size()) continue;
            return shader.origins[index].error(inAuthorsNames(match[2].str() + candidatesIn(lines)));
        }
    }
    return {{file}, inAuthorsNames(log.substr(0, log.find_last_not_of('\n') + 1))};
}

}  // namespace glsl
