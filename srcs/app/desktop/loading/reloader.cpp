#include "app/desktop/loading/reloader.hpp"

#include "player/walk/adjustment.hpp"
#include "studio/import/models/user_model.hpp"

namespace app {
namespace {

namespace fs = std::filesystem;

bool liesIn(const fs::path& file, const fs::path& path) {
    const fs::path relative = studio::canonicalPath(file).lexically_relative(studio::canonicalPath(path));
    return !relative.empty() && *relative.begin() != "..";
}

std::optional<size_t> firstFrom(const studio::Gallery& gallery, const fs::path& path) {
    for (size_t i = 0; i < gallery.exhibits.size(); ++i) {
        if (liesIn(gallery.exhibits[i].file, path) || liesIn(gallery.exhibits[i].origin.file, path)) return i;
    }
    return std::nullopt;
}

}  // namespace

Reloader::Reloader(studio::ShowOptions& options, const studio::Gallery& shown, const player::Renderer& renderer,
                   studio::WorkTracker& tracker)
    : options_(options), shown_(shown), renderer_(renderer), tracker_(tracker) {
    options.view.lights.clear();
    options.view.through = false;
    options.view.exhibit = shown.soloWork() ? std::optional(shown.exhibits[0].name) : std::nullopt;
    watch(shown);
}

/// What a faulty work lacks is unknown, so its folder is watched too.
void Reloader::watch(const studio::Gallery& gallery) {
    studio::Paths paths = gallery.sources;
    for (const studio::Gallery* each : {&shown_, &gallery}) {
        for (const studio::Exhibit& exhibit : each->exhibits) {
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

void Reloader::showAs(const std::string& work, const show::Kind& kind) {
    options_.selection.kinds[work] = &kind;
    options_.selection.namesMustExist = false;  // so that the work may be removed later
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
        studio::Selection selection = options_.selection;
        if (selection.paths.empty()) selection.paths = {studio::builtInGallery()};
        std::ranges::copy_if(joining_, std::back_inserter(selection.paths),
                             [&](const fs::path& path) { return !firstFrom(shown_, path); });
        const studio::ModelDeadline deadline(std::chrono::milliseconds(100));
        fresh_ = collectAsAsked(selection);
        tracker_.identify(*fresh_);
    } catch (const studio::HallBeingRead&) {
        fresh_.reset();
        return;
    } catch (const std::exception& fault) {
        giveUp(core::messageOf(fault));
        return;
    }
    watch(*fresh_);

    std::map<show::WorkId, size_t> shown;
    for (size_t i = 0; i < shown_.exhibits.size(); ++i) shown[shown_.exhibits[i].id()] = i;
    for (size_t i = 0; i < fresh_->exhibits.size(); ++i) {
        studio::Exhibit& exhibit = fresh_->exhibits[i];
        if (!shown.contains(exhibit.id())) continue;
        const size_t old = shown[exhibit.id()];
        if (exhibit.isBeingRead()) exhibit.model = shown_.exhibits[old].model;  // until the new one arrives
        const bool same = isSame(exhibit, shown_.exhibits[old]);
        exhibit.edited = shown_.exhibits[old].edited || !same;
        if (same) same_[exhibit.id()] = old;
        if (same || renderer_.works()[old].status() != player::Status::Ready) continue;
        if (exhibit.error.empty() && exhibit.hasCode()) untried_.push_back(i);
        verdicts_[exhibit.id()] = {exhibit.error};
    }
}

bool Reloader::isSame(const studio::Exhibit& fresh, const studio::Exhibit& old) const {
    const auto essence = [](const studio::Exhibit& e) {
        return std::tie(e.file, e.error, e.model, e.source.kind, e.source.hooks, e.source.passes, e.source.sound,
                        e.source.adapter, e.source.framing, e.source.aspect, e.source.period);
    };
    return !everything_ && !broken_.contains(old.id()) && essence(fresh) == essence(old) &&
           std::ranges::none_of(old.files(), [&](const fs::path& file) { return changed_.contains(file); });
}

std::optional<Reloader::Reloaded> Reloader::update(const player::Frame& frame) {
    if (studio::Paths changes = watch_.changes(); studio::userModelsArrived() || !changes.empty()) {
        changed_.merge(changes);
        begin();
    }
    if (!fresh_) return std::nullopt;
    while (!untried_.empty()) {
        const studio::Exhibit& exhibit = fresh_->exhibits[untried_.back()];
        if (!trial_) {
            const size_t old = shown_.find(exhibit.id()).value_or(0);
            show::Tuning tuning = exhibit.tuning;
            player::Adjustment::of(shown_.exhibits[old], frame.tunings[old]).applyTo(exhibit, tuning);
            trial_.emplace(options_.trial, exhibit, tuning, frame.time, options_.view.solo);
        }
        const auto verdict = trial_->poll();
        if (!verdict) return std::nullopt;
        verdicts_[exhibit.id()] = *verdict;
        trial_.reset();
        untried_.pop_back();
    }
    studio::Gallery fresh = std::move(*fresh_);
    fresh_.reset();
    try {
        return finish(std::move(fresh));
    } catch (const std::exception& fault) {
        giveUp(core::messageOf(fault));
        return std::nullopt;
    }
}

void Reloader::keepLastGood(studio::Gallery& fresh) {
    const std::string before = std::exchange(trouble_, "");
    broken_.clear();
    studio::Paths parts;
    for (const auto& [id, verdict] : verdicts_) {
        if (verdict.error.empty()) continue;
        if (trouble_.empty()) trouble_ = verdict.error;
        broken_.insert(id);
        const studio::Exhibit& old = shown_.exhibits[same_[id] = shown_.find(id).value_or(0)];
        studio::Exhibit& exhibit = fresh.exhibits[fresh.find(id).value_or(0)];
        const auto ofEntry = [](studio::Exhibit& each) {
            return std::tie(each.name, each.hints, each.origin, each.entry);
        };
        studio::Exhibit broken = std::exchange(exhibit, old);
        ofEntry(exhibit) = ofEntry(broken);
        parts.merge(old.files());
    }
    if (!trouble_.empty() && trouble_ != before) core::report(trouble_);
    // A folder's scan cannot tell what a broken file includes, and takes those parts for works.
    std::erase_if(fresh.exhibits, [&](const studio::Exhibit& exhibit) {
        return !parts.empty() && parts.contains(studio::canonicalPath(exhibit.file)) && !shown_.find(exhibit.id());
    });
}

std::optional<Reloader::Reloaded> Reloader::finish(studio::Gallery fresh) {
    keepLastGood(fresh);
    const bool sameWorks =
        same_.size() == shown_.exhibits.size() && (shown_.soloWork() || same_.size() == fresh.exhibits.size());
    const bool newPlan = std::ranges::any_of(changed_, [&](const fs::path& path) {
        std::error_code ignored;
        return fresh.sources.contains(path) && !fs::is_directory(path, ignored);
    });
    std::optional<Reloaded> reloaded;
    if (!sameWorks || newPlan || (!shown_.soloWork() && fresh.ownHall != shown_.ownHall) || !joining_.empty()) {
        studio::ShowOptions options = options_;
        const auto added = joining_.empty() ? std::nullopt : firstFrom(fresh, joining_[0]);
        if (const auto alone =
                added ? added : fresh.find(shown_.exhibits.empty() ? show::WorkId() : shown_.exhibits[0].id());
            alone && options.view.solo)
            options.view.exhibit = fresh.exhibits[*alone].name;
        reloaded = {studio::LoadedShow(options.overrides, options.view, std::move(fresh)),
                    {},
                    {},
                    added && options.view.solo ? 0 : added};
        const std::vector<studio::Exhibit>& exhibits = reloaded->loaded.gallery.exhibits;
        for (size_t i = 0; i < exhibits.size(); ++i) {
            if (same_.contains(exhibits[i].id())) {
                reloaded->unchanged.insert(exhibits[i].id());
            } else if (verdicts_.contains(exhibits[i].id())) {
                reloaded->verdicts[i] = verdicts_[exhibits[i].id()];
            }
        }
        options_.view.exhibit = options.view.exhibit;
        for (const std::string& warning : reloaded->loaded.gallery.warnings) {
            if (std::ranges::count(shown_.warnings, warning) == 0) core::report(warning);
        }
    }
    for (const fs::path& path : std::exchange(joining_, {})) {
        if (options_.selection.paths.empty()) options_.selection.paths.push_back(studio::builtInGallery());
        if (!firstFrom(shown_, path)) options_.selection.paths.push_back(path);
    }
    changed_.clear();
    everything_ = false;
    return reloaded;
}

void Reloader::giveUp(const std::string& error) {
    if (std::exchange(trouble_, error) != error) core::report(error);
    fresh_.reset();
    joining_.clear();
}

}  // namespace app
