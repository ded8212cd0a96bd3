#include "app/preparer.hpp"

#include <fmt/core.h>

namespace app {

void Preparer::update(render::Renderer& renderer, glm::vec3 eye) {
    if (trial_) {
        const auto result = trial_->poll();
        if (!result) return;
        trial_.reset();
        render::Work& work = renderer.work(exhibit_);
        if (result->status == 0) {
            renderer.prepare(exhibit_);
        } else if (result->status == 1) {
            work.fail(result->err.substr(0, result->err.find_last_not_of('\n') + 1));
        } else {
            work.fail(base::describe({work.exhibit().file}, "error", "the OpenGL driver crashed on this shader"));
        }
        if (work.status() == render::Status::Failed) fmt::print(stderr, "{}\n", work.error());
    }
    start(renderer, eye);
}

void Preparer::start(const render::Renderer& renderer, glm::vec3 eye) {
    const scene::Exhibit* nearest = nullptr;
    for (size_t i = 0; i < renderer.works().size(); ++i) {
        const scene::Exhibit& exhibit = renderer.works()[i].exhibit();
        if (renderer.works()[i].status() != render::Status::Pending) continue;
        if (nearest != nullptr && glm::distance(exhibit.box.centre, eye) >= glm::distance(nearest->box.centre, eye))
            continue;
        nearest = &exhibit;
        exhibit_ = i;
    }
    title_ = nearest == nullptr ? "" : nearest->title;
    if (nearest == nullptr) return;
    std::vector<std::string> words{options_.program, "check", "--", nearest->file.string()};
    if (options_.solo) words.insert(words.begin() + 2, "--solo");
    trial_.emplace(words);
}

}  // namespace app
