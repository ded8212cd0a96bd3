// The arrangements that a show has gone through, for undo and redo, and the one that is being edited.
#pragma once

#include "studio/curate/arrangement.hpp"

namespace studio {

class EditHistory {
public:
    explicit EditHistory(Arrangement stored) : stored_(std::move(stored)) {}

    /// An edit changes this, for as long as it lasts, and `commit` makes all that one step.
    Arrangement& draft() { return draft_; }
    const Arrangement& draft() const { return draft_; }
    bool isEditing() const { return draft_ != steps_[present_]; }
    void commit();
    void cancel() { draft_ = steps_[present_]; }

    bool canUndo() const { return present_ > 0; }
    bool canRedo() const { return present_ + 1 < steps_.size(); }
    void undo();
    void redo();

    /// The arrangement as the show's files have it.
    const Arrangement& stored() const { return stored_; }
    bool isSaved() const { return draft_ == stored_; }
    /// The recorded shots are the file's from now on, and undo leaves them there. Changes to works that `gallery` lacks
    /// stay unsaved.
    void markSaved(const Gallery& gallery);
    /// Gives up all changes to that work.
    void forget(const show::WorkId& id);
    /// Takes in the files, which have been read again. Each step keeps its own changes, and takes the rest from them.
    /// The changes to a work that is gone wait for its return.
    void rebase(Arrangement stored);

private:
    Arrangement stored_;
    Arrangement draft_ = stored_;
    std::vector<Arrangement> steps_{stored_};
    size_t present_ = 0;
};

}  // namespace studio
