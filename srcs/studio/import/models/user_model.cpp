#include "studio/import/models/user_model.hpp"

#include <csignal>
#include <thread>

#include "core/error.hpp"
#include "studio/files/file_watch.hpp"
#include "studio/files/files.hpp"
#include "studio/files/process.hpp"
#include "studio/import/models/model_bytes.hpp"
#include "studio/import/models/model_file.hpp"

namespace studio {
namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;

constexpr size_t kReadersAtOnce = 2;

/// One version of a file: waiting, being read, or done.
class Reading {
public:
    explicit Reading(const fs::path& file) : file_(file), stamps_{{file, stampOf(file)}} {
        const size_t size = checkedSize(file, 2048);
        const std::string byteOrderMark = readPrefix(file, std::min<size_t>(size, 2));
        if (byteOrderMark == "\xFF\xFE" || byteOrderMark == "\xFE\xFF")
            throw core::Error({file}, "UTF-16 text; save it as UTF-8");
        // PLY's reader is known to hang, so its limit is short. Other formats may keep most of their data in further
        // files.
        seconds_ = (extensionOf(file) == ".ply" ? 2 : 60) + (size >> 19);
    }

    bool done() const { return done_; }
    bool running() const { return child_ != nullptr; }

    bool isCurrent() const {
        const auto holds = [](const auto& entry) { return stampOf(entry.first) == entry.second; };
        return (!done_ || !error_.empty() || !shared_.expired()) && std::ranges::all_of(stamps_, holds);
    }

    void advance() {
        if (!child_) child_ = std::make_unique<Process>([this] { return bytesOf(readWithTrees()); }, seconds_);
        if (const Process::Result* result = child_->poll()) conclude(*result);
        if (done_) child_.reset();
    }

    std::shared_ptr<const show::Model> model() const {
        if (!error_.empty()) throw core::Error::worded(error_);
        return shared_.lock();
    }

    void letGo() { held_.reset(); }

private:
    show::Model readWithTrees() const {
        show::Model model = ModelLoader().load(file_);
        for (show::Mesh& mesh : model.meshes) mesh.buildTree();
        return model;
    }

    void conclude(const Process::Result& result) {
        done_ = true;
        if (result.status == 0) {
            shared_ = held_ = std::make_shared<const show::Model>(modelFrom(result.out));
            for (const fs::path& part : held_->files) stamps_.try_emplace(part, stampOf(part));
            if (!result.err.empty()) core::report(result.err.substr(0, result.err.size() - 1));
        } else if (result.status == 1 && !result.out.empty()) {
            error_ = result.out;
            // What it lacks may turn up beside it.
            stamps_[file_.parent_path() / "."] = stampOf(file_.parent_path() / ".");
        } else {
            const bool hangs = result.status == 128 + SIGXCPU || result.status == 128 + SIGALRM;
            error_ = core::describe(
                {file_}, "error",
                fmt::format("not a readable model, or cut off: it {} the loader", hangs ? "hangs" : "crashes"));
        }
    }

    fs::path file_;
    std::map<fs::path, Stamp> stamps_;
    size_t seconds_ = 0;
    std::unique_ptr<Process> child_;
    bool done_ = false;
    std::string error_;
    std::shared_ptr<const show::Model>
        held_;  // until the gallery has all its models, so that none is read twice meanwhile
    std::weak_ptr<const show::Model> shared_;
};

std::map<fs::path, Reading>& readings() {
    static std::map<fs::path, Reading> all;
    return all;
}

std::optional<Clock::time_point> deadline;

}  // namespace

ModelDeadline::ModelDeadline(std::chrono::milliseconds fromNow) { deadline = Clock::now() + fromNow; }

ModelDeadline::~ModelDeadline() { deadline.reset(); }

std::shared_ptr<const show::Model> loadUserModel(const fs::path& file) {
    if (const auto old = readings().find(file); old != readings().end() && !old->second.isCurrent())
        readings().erase(old);
    const auto [entry, isNew] = readings().try_emplace(file, file);
    Reading& reading = entry->second;
    // One that an earlier call has given up on is not waited for again.
    while (!reading.done() && (!deadline || (isNew && Clock::now() < *deadline))) {
        reading.advance();
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    std::shared_ptr<const show::Model> model = reading.done() ? reading.model() : nullptr;
    if (!deadline) reading.letGo();
    return model;
}

bool userModelsArrived() {
    if (userModelBeingRead().empty()) {
        for (auto& [file, reading] : readings()) reading.letGo();
    }
    bool arrived = false;
    size_t running = std::ranges::count_if(readings(), [](const auto& entry) { return entry.second.running(); });
    for (auto& [file, reading] : readings()) {
        if (reading.done() || (!reading.running() && running++ >= kReadersAtOnce)) continue;
        reading.advance();
        arrived = arrived || reading.done();
    }
    return arrived;
}

std::string userModelBeingRead() {
    const auto found = std::ranges::find_if(readings(), [](const auto& entry) { return !entry.second.done(); });
    return found == readings().end() ? "" : found->first.filename().string();
}

}  // namespace studio
