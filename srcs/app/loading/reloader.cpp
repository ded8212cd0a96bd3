#include "app/loading/reloader.hpp"

#include <fmt/format.h>

#include "app/loading/collecting.hpp"
#include "base/files.hpp"
#include "scene/adjustment.hpp"
#include "scene/assets/user_model.hpp"

#include <algorithm>

namespace app {
namespace {

namespace fs = std::filesystem;

bool isWithin(const fs::path& file, const fs::path& path) {
    const fs::path relative = base::canonicalPath(file).lexically_relative(base::canonicalPath(path));
    return !relative.empty() && *relative.begin() != "..";
}

std::optional<size_t> firstFrom(const scene::Gallery& gallery, const fs::path& path) {
    for (size_t i = 0; i < gallery.exhibits.size(); ++i) {
        if (isWithin(gallery.exhibits[i].file, path) || isWithin(gallery.exhibits[i].origin.file, path)) return i;
    }
    return std::nullopt;
}

}  // namespace

Reloader::Reloader(Options& options, const scene::Gallery& shown, const render::Renderer& renderer)
    : options_(options), shown_(shown), renderer_(renderer) {
    options.lights.clear();
    options.through = false;
    options.exhibit = !shown.hasHall() ? std::optional(shown.exhibits[0].name) : std::nullopt;
    watch(shown);
}

/// What a faulty work lacks is unknown, so its folder is watched too.
void Reloader::watch(const scene::Gallery& gallery) {
    base::Paths paths = gallery.sources;
    for (const scene::Gallery* each : {&shown_, &gallery}) {
        for (const scene::Exhibit& exhibit : each->exhibits) {
            paths.merge(exhibit.files());
            if (!exhibit.error.empty()) paths.insert(exhibit.file.parent_path() / ".");
        }
    }
    watch_.watch(paths);
}

void Reloader::reloadAll() {
    everything_ = true;
    begin();
}

void Reloader::reload(const fs::path& file) {
    changed_.insert(file);
    begin();
}

void Reloader::showAs(const std::string& work, const glsl::Kind& kind) {
    options_.kinds[work] = &kind;
    options_.given.erase("--as");  // so that the work may be removed later
    begin();
}

void Reloader::add(const fs::path& path) {
    joining_.push_back(path);
    begin();
}

void Reloader::begin() {
    trial_.reset();
    same_.clear();
    untried_.clear();
    verdicts_.clear();
    try {
        std::vector<fs::path> paths = options_.paths.empty() ? std::vector{scene::builtInGallery()} : options_.paths;
        std::ranges::copy_if(joining_, std::back_inserter(paths),
                             [&](const fs::path& path) { return !firstFrom(shown_, path); });
        const scene::ModelDeadline deadline(std::chrono::milliseconds(100));
        fresh_ = collectAsAsked(options_, paths);
    } catch (const scene::HallBeingRead&) {
        fresh_.reset();
        return;
    } catch (const std::exception& fault) {
        giveUp(base::messageOf(fault));
        return;
    }
    watch(*fresh_);

    std::map<std::string, size_t> shown;
    for (size_t i = 0; i < shown_.exhibits.size(); ++i) shown[shown_.exhibits[i].name] = i;
    for (size_t i = 0; i < fresh_->exhibits.size(); ++i) {
        scene::Exhibit& exhibit = fresh_->exhibits[i];
        if (!shown.contains(exhibit.name)) continue;
        const size_t old = shown[exhibit.name];
        if (exhibit.isBeingRead()) exhibit.model = shown_.exhibits[old].model;  // until the new one arrives
        const bool same = isSame(exhibit, shown_.exhibits[old]);
        exhibit.edited = shown_.exhibits[old].edited || !same;
        if (same) same_[exhibit.name] = old;
        if (same || renderer_.works()[old].status() != render::Status::Ready) continue;
        if (exhibit.error.empty() && exhibit.hasCode()) untried_.push_back(i);
        verdicts_[exhibit.name] = {exhibit.error};
    }
}

bool Reloader::isSame(const scene::Exhibit& fresh, const scene::Exhibit& old) const {
    const auto essence = [](const scene::Exhibit& e) {
        return std::tie(e.file, e.error, e.model, e.source.kind, e.source.hooks, e.source.passes, e.source.sound,
                        e.source.adapter, e.source.framing, e.source.aspect, e.source.period);
    };
    return !everything_ && !broken_.contains(old.name) && essence(fresh) == essence(old) &&
           std::ranges::none_of(old.files(), [&](const fs::path& file) { return changed_.contains(file); });
}

std::optional<Reloader::Reloaded> Reloader::update(const render::Frame& frame) {
    if (base::Paths changes = watch_.changes(); scene::userModelsArrived() || !changes.empty()) {
        changed_.merge(changes);
        begin();
    }
    if (!fresh_) return std::nullopt;
    while (!untried_.empty()) {
        const scene::Exhibit& exhibit = fresh_->exhibits[untried_.back()];
        if (!trial_) {
            const size_t old = shown_.indexOf(exhibit.name);
            scene::Tuning tuning = exhibit.tuning;
            scene::Adjustment::of(shown_.exhibits[old], frame.tunings[old]).applyTo(exhibit, tuning);
            trial_.emplace(options_, exhibit, tuning, frame.time);
        }
        const auto verdict = trial_->poll();
        if (!verdict) return std::nullopt;
        verdicts_[exhibit.name] = *verdict;
        trial_.reset();
        untried_.pop_back();
    }
    scene::Gallery fresh = std::move(*fresh_);
    fresh_.reset();
    try {
        return finish(std::move(fresh));
    } catch (const std::exception& fault) {
        giveUp(base::messageOf(fault));
        return std::nullopt;
    }
}

void Reloader::keepLastGood(scene::Gallery& fresh) {
    const std::string before = std::exchange(trouble_, "");
    broken_.clear();
    base::Paths parts;
    for (const auto& [name, verdict] : verdicts_) {
        if (verdict.error.empty()) continue;
        if (trouble_.empty()) trouble_ = verdict.error;
        broken_.insert(name);
        same_[name] = shown_.indexOf(name);
        const scene::Exhibit& old = shown_.exhibits[same_[name]];
        scene::Exhibit& exhibit = fresh.exhibits[fresh.indexOf(name)];
        const scene::PlacementHints hints = exhibit.hints;
        const scene::Origin origin = exhibit.origin;
        const auto entry = exhibit.entry;
        exhibit = old;
        exhibit.hints = hints;
        exhibit.origin = origin;
        exhibit.entry = entry;
        parts.merge(old.files());
    }
    if (!trouble_.empty() && trouble_ != before) base::report(trouble_);
    // A folder's scan cannot tell what a broken file includes, and takes those parts for works.
    std::erase_if(fresh.exhibits, [&](const scene::Exhibit& exhibit) {
        return !parts.empty() && parts.contains(base::canonicalPath(exhibit.file)) && !shown_.find(exhibit.name);
    });
}

std::optional<Reloader::Reloaded> Reloader::finish(scene::Gallery fresh) {
    keepLastGood(fresh);
    const bool sameWorks =
        same_.size() == shown_.exhibits.size() && (!shown_.hasHall() || same_.size() == fresh.exhibits.size());
    const bool newPlan = std::ranges::any_of(changed_, [&](const fs::path& path) {
        std::error_code ignored;
        return fresh.sources.contains(path) && !fs::is_directory(path, ignored);
    });
    std::optional<Reloaded> reloaded;
    if (!sameWorks || newPlan || (shown_.hasHall() && fresh.ownHall != shown_.ownHall) || !joining_.empty()) {
        Options options = options_;
        const auto added = joining_.empty() ? std::nullopt : firstFrom(fresh, joining_[0]);
        if (added && options.solo) options.exhibit = fresh.exhibits[*added].name;
        reloaded = {LoadedScene(options, std::move(fresh)), {}, {}, added && options.solo ? 0 : added};
        const std::vector<scene::Exhibit>& exhibits = reloaded->loaded.gallery.exhibits;
        for (size_t i = 0; i < exhibits.size(); ++i) {
            if (same_.contains(exhibits[i].name)) {
                reloaded->unchanged.insert(exhibits[i].id());
            } else if (verdicts_.contains(exhibits[i].name)) {
                reloaded->verdicts[i] = verdicts_[exhibits[i].name];
            }
        }
        options_.exhibit = options.exhibit;
        for (const std::string& warning : reloaded->loaded.gallery.warnings) {
            if (std::ranges::count(shown_.warnings, warning) == 0) base::report(warning);
        }
    }
    for (const fs::path& path : std::exchange(joining_, {})) {
        if (options_.paths.empty()) options_.paths.push_back(scene::builtInGallery());
        if (!firstFrom(shown_, path)) options_.paths.push_back(path);
    }
    changed_.clear();
    everything_ = false;
    return reloaded;
}

void Reloader::giveUp(const std::string& error) {
    if (std::exchange(trouble_, error) != error) base::report(error);
    fresh_.reset();
    joining_.clear();
}

}  // namespace app
