#include "app/loading/effect_switch.hpp"

#include <algorithm>

namespace app {

EffectSwitch::EffectSwitch(const Options& options, const Effect& first) : options_(options) {
    std::ranges::copy(builtInEffects(), std::back_inserter(files_));
    if (!first) return;
    const scene::Exhibit& exhibit = first->exhibits[0];
    if (std::ranges::count(files_, exhibit.file) == 0) files_.insert(files_.begin() + 1, exhibit.file);
    chosen_ = std::ranges::find(files_, exhibit.file) - files_.begin();
    watch_.watch(exhibit.files());
}

std::string EffectSwitch::next() {
    chosen_ = (chosen_ + 1) % files_.size();
    watch_.watch({files_[chosen_]});
    reload();
    return chosen_ == 0 ? "none" : files_[chosen_].stem();
}

void EffectSwitch::reload() {
    trial_.reset();
    trouble_.clear();
    if (chosen_ == 0) return;
    try {
        candidate_ = readEffect(files_[chosen_]);
        const scene::Exhibit& exhibit = candidate_->exhibits[0];
        watch_.watch(exhibit.files());
        trial_.emplace(options_, exhibit, exhibit.tuning, options_.time);
    } catch (const base::Error& fault) {
        base::report(trouble_ = fault.what());
    }
}

void EffectSwitch::update(Effect& shown) {
    if (chosen_ == 0) shown = nullptr;
    if (!watch_.changes().empty()) reload();
    if (const auto verdict = trial_ ? trial_->poll() : std::nullopt) {
        trial_.reset();
        trouble_ = verdict->error;
        if (!trouble_.empty()) base::report(trouble_);
        if (trouble_.empty()) shown = candidate_;
    }
}

}  // namespace app
