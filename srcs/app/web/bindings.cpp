// What the page's script can ask of the player. web/player.d.ts gives each of these functions its type and its meaning.
#include <emscripten/bind.h>

#include "app/web/description.hpp"
#include "app/web/web_context.hpp"
#include "app/web/web_player.hpp"
#include "gl/reset_watch.hpp"
#include "player/sound/sound_pass.hpp"
#include "player/sound/spectrum.hpp"
#include "player/walk/canvas_pointer.hpp"
#include "player/walk/pointing.hpp"
#include "player/works/canvas/canvas_clock.hpp"

namespace app {
namespace {

using player::Action;
using Player = emscripten::class_<WebPlayer>;

void define(const Player& api, const char* name, auto function) {
    api.function(name, emscripten::optional_override(function));
}

Address addressFrom(const Value& pairs) {
    Address address;
    for (const Value& pair : emscripten::vecFromJSArray<Value>(pairs))
        address.emplace_back(pair[0].as<std::string>(), pair[1].as<std::string>());
    return address;
}

player::CanvasPointer pointerOf(WebPlayer& self) { return {self.visit(), self.renderer().works()}; }

void defineLoading(const Player& api) {
    define(api, "show", [](WebPlayer& self) { return describe(self.show()); });
    define(api, "audio", [](WebPlayer& self) { return self.audio(); });
    define(api, "wanted", [](WebPlayer& self) { return numberOf(self.wanted()); });
    define(api, "add", [](WebPlayer& self, size_t work, std::string bytes) {
        const show::SiteWork& added = self.add(work, std::move(bytes));
        const auto describeProgram = [](const auto& entry) {
            const show::Shader shader = finished(entry.second);
            const bool later = entry.first.ends_with(" PERTURBED") || entry.first.starts_with("works/solid/slice") ||
                               entry.first.starts_with("works/solid/ray_steps");
            return object({{"vertex", shader.vertex}, {"fragment", shader.fragment}, {"later", later}});
        };
        const auto hasText = [](const auto& entry) { return !entry.second.fragment.text.empty(); };
        std::map<std::string, show::WebShader> programs;
        std::ranges::copy_if(added.shaders, std::inserter(programs, programs.end()), hasText);
        return object({{"programs", arrayOf(programs, describeProgram)},
                       {"videos", arrayOf(added.videos, [](const auto& entry) { return entry.first; })}});
    });
    define(api, "fail", [](WebPlayer& self, size_t work, const std::string& reason) {
        self.renderer().fail(work, core::describe({self.show().exhibits.at(work).file}, "error", reason));
    });
    define(api, "noteLoss", [](WebPlayer&) { gl::resetWatch().poll(); });
    api.function("fileOf", &WebPlayer::fileOf)
        .function("prepare", &WebPlayer::prepare)
        .function("recover", &WebPlayer::recover);
}

void defineFrames(const Player& api) {
    define(api, "tick", [](WebPlayer& self, float seconds, int width, int height, const Value& keys) {
        const auto axis = [&](const char* name) { return keys[name].as<float>(); };
        return self.tick(seconds, {width, height},
                         {{axis("right"), axis("up"), axis("forward")}, keys["running"].as<bool>()},
                         {axis("yaw"), axis("pitch")});
    });
    api.function("noteFrame", &WebPlayer::noteFrame);
    define(api, "hasGpu", [](WebPlayer&) { return !drawsWithoutGpu(); });
    define(api, "state", [](WebPlayer& self) { return describe(self.visit(), self.renderer()); });
    define(api, "takeNotices", [](WebPlayer& self) { return arrayOf(self.takeNotices(), std::identity()); });
    define(api, "serves", [](WebPlayer& self, const Value& address) { return self.serves(addressFrom(address)); });
    define(api, "follow", [](WebPlayer& self, const Value& address) { self.goTo(addressFrom(address)); });
    define(api, "address", [](WebPlayer& self, bool withTime) {
        return arrayOf(self.address(withTime),
                       [](const auto& pair) { return arrayOf(std::array{pair.first, pair.second}, std::identity()); });
    });
    define(api, "setGliding", [](WebPlayer& self, bool glides) { self.visit().glides = glides; });
}

void defineInput(const Player& api) {
    define(api, "perform", [](WebPlayer& self, const std::string& name) {
        static const std::map<std::string, Action> actions{{"fly", Action::Fly},
                                                           {"inspect", Action::Inspect},
                                                           {"flyOut", Action::FlyOut},
                                                           {"next", Action::NextWork},
                                                           {"previous", Action::PreviousWork},
                                                           {"back", Action::Back},
                                                           {"list", Action::Browse},
                                                           {"tour", Action::Tour},
                                                           {"light", Action::CarryLight},
                                                           {"view", Action::NextViewMode},
                                                           {"pause", Action::Pause},
                                                           {"wider", Action::WiderView},
                                                           {"narrower", Action::NarrowerView},
                                                           {"requirements", Action::Requirements},
                                                           {"help", Action::Help}};
        player::Visit& visit = self.visit();
        const Action action = actions.at(name);
        // The page has room for one panel.
        if (action == Action::Help || action == Action::Browse || action == Action::Requirements) {
            visit.showHelp = visit.showHelp && action == Action::Help;
            visit.showList = visit.showList && action == Action::Browse;
            visit.showRequirements = visit.showRequirements && action == Action::Requirements;
        }
        visit.perform(action);
    });
    define(api, "drag",
           [](WebPlayer& self, float yaw, float pitch, bool circles) { self.visit().drag({yaw, pitch}, circles); });
    define(api, "endDrag", [](WebPlayer& self) {
        if (auto& inspecting = self.visit().inspecting) inspecting->pivot.reset();
        pointerOf(self).release();
    });
    define(api, "zoom", [](WebPlayer& self, float notches) { self.visit().zoom(notches); });
    define(api, "setFov", [](WebPlayer& self, float degrees) { self.visit().visitor.camera.fov = degrees; });
    define(api, "walkAt", [](WebPlayer& self, float x, float y) { walkAt(2.F * glm::vec2(x, y) - 1.F, self.visit()); });
    define(api, "diveAt", [](WebPlayer& self, float x, float y) {
        return diveAt(2.F * glm::vec2(x, y) - 1.F, self.visit(), self.renderer());
    });
    define(api, "pointAt", [](WebPlayer& self, float x, float y) { return pointerOf(self).moveTo({x, y}); });
    define(api, "pressAt", [](WebPlayer& self, float x, float y) { return pointerOf(self).press({x, y}); });
    define(api, "pressKey",
           [](WebPlayer& self, uint8_t code, bool repeated) { return pointerOf(self).pressKey(code, repeated); });
    define(api, "releaseKey", [](WebPlayer& self, uint8_t code) { pointerOf(self).releaseKey(code); });
}

void definePanels(const Player& api) {
    define(api, "goTo", [](WebPlayer& self, size_t work, float degrees) { self.visit().goTo(work, degrees); });
    define(api, "goToRequirement", [](WebPlayer& self, size_t index) { self.visit().goToRequirement(index); });
    define(api, "tuning", [](WebPlayer& self, size_t work) {
        return describe(self.visit().frame.tunings.at(work), self.show().exhibits[work]);
    });
    define(api, "set", [](WebPlayer& self, size_t work, const std::string& name, const Value& numbers) {
        const glm::vec4 value(numbers[0].as<float>(), numbers[1].as<float>(), numbers[2].as<float>(),
                              numbers[3].as<float>());
        const auto& parameters = self.show().exhibits.at(work).source.parameters;
        const auto parameter = std::ranges::find(parameters, name, &show::Parameter::name);
        if (parameter != parameters.end() && parameter->accepts(value))
            self.visit().frame.tunings[work].values[name] = value;
    });
    define(api, "reset", [](WebPlayer& self, size_t work) {
        self.visit().frame.tunings.at(work) = self.show().exhibits[work].tuning;
        self.visit().carried.reset();
    });
    define(api, "turnLight", [](WebPlayer& self, size_t work, float degrees) {
        glm::vec3& light = self.visit().frame.tunings.at(work).light;
        light = core::orbit(light, self.show().exhibits[work].box.centre, degrees);
    });
    define(api, "toggleSlice", [](WebPlayer& self, size_t work) { self.visit().toggleSlice(work); });
    define(api, "moveSlice", [](WebPlayer& self, size_t work, float offset) {
        if (auto& slice = self.visit().frame.tunings.at(work).slice) slice->offset = offset;
    });
    define(api, "setTime", [](WebPlayer& self, double time) { self.visit().frame.time = time; });
    define(api, "setViewMode",
           [](WebPlayer& self, int mode) { self.visit().frame.viewMode = static_cast<player::ViewMode>(mode); });
}

void defineSound(const Player& api) {
    define(api, "setSilenced", [](WebPlayer& self, bool silenced) { self.visit().frame.silenced = silenced; });
    define(api, "setTrack", [](WebPlayer& self, const Value& samples) {
        auto track = std::make_shared<show::Track>(show::Track{std::vector<int16_t>(samples["length"].as<size_t>())});
        copyFrom(samples, std::span(track->samples));
        self.visit().frame.sound = track;
    });
    define(api, "hearsSoundPasses", [](WebPlayer& self) {
        return player::mixSoundPasses({}, 0, self.visit().shown(), self.renderer().works());
    });
    define(api, "mix", [](WebPlayer& self, double first, int count, bool withTrack) {
        const player::Frame frame = self.visit().shown();
        const auto start = static_cast<int64_t>(first);
        std::vector<int16_t> samples =
            withTrack ? frame.track().excerpt(start, count) : std::vector<int16_t>(size_t{2} * count);
        player::mixSoundPasses(samples, start, frame, self.renderer().works());
        return Value(emscripten::typed_memory_view(samples.size(), samples.data())).call<Value>("slice");
    });
    define(api, "spectrum", [](WebPlayer& self) {
        static std::optional<player::Analyser> analyser;
        const player::Frame& frame = self.visit().frame;
        if (!analyser || &analyser->track() != &frame.track()) analyser.emplace(frame.track());
        const player::Spectrum heard = frame.silenced ? player::Spectrum{} : analyser->at(player::stepAt(frame.time));
        return Value(emscripten::typed_memory_view(heard.levels.size(), heard.levels.data())).call<Value>("slice");
    });
}

}  // namespace

EMSCRIPTEN_BINDINGS(player) {
    const Player api("Player");
    api.constructor(emscripten::optional_override([](std::string bytes, const Value& address, Value host) {
        return std::make_unique<WebPlayer>(std::move(bytes), addressFrom(address), std::move(host));
    }));
    for (const auto part : {defineLoading, defineFrames, defineInput, definePanels, defineSound}) part(api);
}

}  // namespace app
