#include "app/web/address.hpp"

#include "app/web/script_values.hpp"
#include "player/walk/adjustment.hpp"

namespace app {
namespace {

std::optional<std::string> valueOf(const Address& address, const std::string& name) {
    const auto found = std::ranges::find(address, name, &Address::value_type::first);
    return found == address.end() ? std::nullopt : std::optional(found->second);
}

size_t indexOf(const std::string& name, const show::Show& show) {
    const auto composed = [](const std::string& text) { return Value(text).call<std::string>("normalize"); };
    std::vector<std::string> known;
    for (const show::Exhibit& work : show.exhibits) {
        if (composed(known.emplace_back(work.name)) == composed(name)) return known.size() - 1;
    }
    const auto same = [&](const std::string& one, const std::string& other) {
        return composed(one) == composed(other);
    };
    if (const auto index = show::findByTitle(show.exhibits, name, same)) return *index;
    throw core::Error(core::unknown("exhibit", name.substr(0, 200), known));
}

/// A `count` of 0 takes any number of them.
std::vector<double> numbersIn(const std::string& name, const std::string& text, size_t count, double lowest,
                              double highest) {
    std::vector<double> numbers;
    for (const char* next = text.c_str();; ++next) {
        char* end = nullptr;
        const double number = numbers.emplace_back(std::strtod(next, &end));
        const bool inRange = number >= lowest && number <= highest;
        if (std::exchange(next, end) == end || !inRange) break;
        if (*next == '\0' && (count == 0 || count == numbers.size())) return numbers;
        if (*next != ',') break;
    }
    throw core::Error(fmt::format("{} takes {} from {} to {}, not \"{}\"", name,
                                  count == 1   ? "a number"
                                  : count == 3 ? "three numbers"
                                               : "numbers",
                                  lowest, highest, text.substr(0, 200)));
}

glm::dvec3 pointIn(const std::string& name, const std::string& text) {
    const std::vector<double> numbers = numbersIn(name, text, 3, -1e6, 1e6);
    return {numbers[0], numbers[1], numbers[2]};
}

void assign(const std::string& text, player::Visit& visit) {
    const size_t equals = text.rfind('='), dot = text.rfind('.', equals);
    if (equals == std::string::npos || dot == std::string::npos) throw core::Error("set takes NAME.PARAM=VALUE");
    const size_t index = indexOf(text.substr(0, dot), visit.show);
    const std::string name = text.substr(dot + 1, equals - dot - 1), value = text.substr(equals + 1);
    std::vector<std::string> known;
    for (const show::Parameter& parameter : visit.show.exhibits[index].source.parameters) {
        if (known.emplace_back(parameter.name) != name) continue;
        visit.frame.tunings[index].values[name] = parameter.valueFrom(numbersIn(name,
                                                                                value == "true"    ? "1"
                                                                                : value == "false" ? "0"
                                                                                                   : value,
                                                                                0, -1e30, 1e30),
                                                                      {});
        return;
    }
    throw core::Error(core::unknown("parameter", name.substr(0, 200), known));
}

/// So many digits that a view from the same place looks the same, however deep its dive.
std::string textOf(glm::dvec3 point, const player::Visit& visit) {
    const auto close = visit.closeness();
    const double steps = std::pow(10, close ? std::max(std::ceil(3 - std::log10(close->metres)), 3.F) : 3);
    point = glm::round(point * steps) / steps + 0.0;
    return fmt::format("{},{},{}", point.x, point.y, point.z);
}

}  // namespace

std::optional<size_t> exhibitIn(const Address& address, const show::Show& show) {
    if (const auto name = valueOf(address, "exhibit")) return indexOf(*name, show);
    return show.exhibits.size() == 1 ? std::optional<size_t>(0) : std::nullopt;
}

std::vector<std::string> follow(const Address& address, player::Visit& visit) {
    std::vector<std::string> complaints;
    const auto attempt = [&](const std::function<void()>& action) {
        try {
            action();
        } catch (const core::Error& fault) {
            complaints.emplace_back(fault.what());
        }
    };
    const auto each = [&](const std::string& wanted, const std::function<void(const std::string&)>& take) {
        for (const auto& [name, value] : address) {
            if (name == wanted) attempt([&, &text = value] { take(text); });
        }
    };
    std::optional<size_t> chosen;
    attempt([&] { chosen = exhibitIn(address, visit.show); });
    core::Camera& camera = visit.visitor.camera;
    glm::dvec3 target = visit.show.viewOf(chosen).second;
    const bool through = chosen && valueOf(address, "through") && visit.show.exhibits[*chosen].walkable();
    camera.eye = through ? visit.show.exhibits[*chosen].placeBeyond() : visit.show.viewOf(chosen).first;
    each("eye", [&](const std::string& text) { camera.eye = pointIn("eye", text); });
    each("target", [&](const std::string& text) { target = pointIn("target", text); });
    each("fov",
         [&](const std::string& text) { camera.fov = static_cast<float>(numbersIn("fov", text, 1, 0.01, 170)[0]); });
    visit.show.aim(camera, target, chosen, through);
    visit.visitor.flying = visit.show.soloWork() || static_cast<float>(camera.eye.y) != show::kEyeHeight;
    visit.frame.camera = camera;

    if (valueOf(address, "tour")) visit.startTour();
    if (chosen && valueOf(address, "inspect") && !visit.tour) visit.inspecting = {*chosen, visit.visitor};
    each("time", [&](const std::string& text) { visit.frame.time = numbersIn("time", text, 1, 0, 1e9)[0]; });
    each("set", [&](const std::string& text) { assign(text, visit); });
    visit.paused = valueOf(address, "paused").has_value();
    const auto asksForView = [](const auto& pair) { return pair.first != "quality" && pair.first != "paused"; };
    visit.showWelcome = !visit.show.welcome.empty() && std::ranges::none_of(address, asksForView);
    return complaints;
}

Address addressOf(const player::Visit& visit, bool withTime) {
    const core::Camera& camera = visit.visitor.camera;
    const std::optional<size_t> named = visit.inspecting || visit.show.soloWork() ? visit.subject() : camera.world;
    Address address;
    if (named) address.emplace_back("exhibit", visit.show.exhibits[*named].name);
    for (const auto& [name, holds] : {std::pair("solo", visit.show.soloWork().has_value()),
                                      {"through", camera.world.has_value()},
                                      {"inspect", visit.inspecting.has_value()},
                                      {"tour", visit.tour.has_value()}}) {
        if (holds) address.emplace_back(name, "");
    }
    if (!visit.tour && !visit.frame.fullscreenCanvas) {
        address.emplace_back("eye", textOf(camera.eye, visit));
        address.emplace_back("target", textOf(camera.ahead(10), visit));
    }
    if (std::abs(camera.fov - core::Camera().fov) > 0.05F)
        address.emplace_back("fov", fmt::format("{:.3g}", camera.fov));
    if (withTime || visit.paused)
        address.emplace_back("time", fmt::format("{}", std::round(1000 * visit.frame.time) / 1000));
    if (visit.paused) address.emplace_back("paused", "");
    for (size_t i = 0; i < visit.show.exhibits.size(); ++i) {
        const show::Exhibit& work = visit.show.exhibits[i];
        const player::Adjustment adjustment = player::Adjustment::of(work, visit.frame.tunings[i]);
        for (const show::Parameter& parameter : work.source.parameters) {
            const auto value = adjustment.values.find(parameter.name);
            if (value != adjustment.values.end())
                address.emplace_back("set",
                                     fmt::format("{}.{}={}", work.name, parameter.name,
                                                 fmt::join(std::span(&value->second.x, parameter.components()), ",")));
        }
    }
    return address;
}

}  // namespace app
