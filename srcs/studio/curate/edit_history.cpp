#include "studio/curate/edit_history.hpp"

namespace studio {

void EditHistory::commit() {
    constexpr size_t kMostSteps = 200;
    if (!isEditing()) return;
    steps_.resize(present_ + 1);
    steps_.push_back(draft_);
    if (steps_.size() > kMostSteps + 1) steps_.erase(steps_.begin());
    present_ = steps_.size() - 1;
}

void EditHistory::undo() {
    if (canUndo()) --present_;
    cancel();
}

void EditHistory::redo() {
    if (canRedo()) ++present_;
    cancel();
}

void EditHistory::markSaved(const Gallery& gallery) {
    draft_.shots.clear();
    for (Arrangement& step : steps_) step.shots.clear();
    Arrangement saved = draft_;
    const Arrangement present = Arrangement::of(gallery);
    for (auto& [id, hints] : saved.works) {
        if (!present.works.contains(id)) hints = stored_.works.at(id);
    }
    stored_ = std::move(saved);
}

void EditHistory::forget(const show::WorkId& id) {
    for (Arrangement* each : {&stored_, &draft_}) each->works.erase(id);
    for (Arrangement& step : steps_) step.works.erase(id);
}

void EditHistory::rebase(Arrangement stored) {
    stored.works.insert(stored_.works.begin(), stored_.works.end());
    draft_ = draft_.rebased(stored_, stored);
    for (Arrangement& step : steps_) step = step.rebased(stored_, stored);
    stored_ = std::move(stored);
}

}  // namespace studio
