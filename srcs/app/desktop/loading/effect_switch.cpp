#include "app/desktop/loading/effect_switch.hpp"

#include "studio/import/effects.hpp"
#include "studio/layout/staging.hpp"

namespace app {

EffectSwitch::EffectSwitch(const studio::ShowOptions& options) : options_(options) {
    std::ranges::copy(studio::builtInEffects(), std::back_inserter(files_));
    if (options.post.empty()) return;
    const studio::Exhibit exhibit = studio::readEffect(options.post).exhibits[0];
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
        candidate_ = studio::readEffect(files_[chosen_]);
        const studio::Exhibit& exhibit = candidate_.exhibits[0];
        watch_.watch(exhibit.files());
        trial_.emplace(options_.trial, exhibit, exhibit.tuning, options_.view.time, true);
    } catch (const core::Error& fault) {
        core::report(trouble_ = fault.what());
    }
}

void EffectSwitch::update(std::shared_ptr<const show::Show>& shown) {
    if (chosen_ == 0) shown = nullptr;
    if (!watch_.changes().empty()) reload();
    if (const auto verdict = trial_ ? trial_->poll() : std::nullopt) {
        trial_.reset();
        trouble_ = verdict->error;
        if (!trouble_.empty()) core::report(trouble_);
        if (trouble_.empty()) shown = std::make_shared<show::Show>(stage(candidate_));
    }
}

}  // namespace app
