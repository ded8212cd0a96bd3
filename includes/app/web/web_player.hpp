// The player in a page. The page's script fetches the files, takes the input and shows the interface.
#pragma once

#include "app/web/address.hpp"
#include "app/web/site_provider.hpp"
#include "player/frame/dynamic_resolution.hpp"
#include "player/frame/renderer.hpp"

namespace app {

class WebPlayer : core::Pinned {
public:
    /// `bytes` are those of show.bin. The address says whether to show one work alone.
    WebPlayer(std::string bytes, const Address& address, Value host);

    const show::Show& show() const { return show_; }
    const std::string& audio() const { return site_.audio; }
    player::Visit& visit() { return *visit_; }
    player::Renderer& renderer() { return *renderer_; }
    /// The number that a work's files have in the site.
    size_t fileOf(size_t work) const { return solo_.value_or(work); }
    /// Whether another address has the same show, and needs no other player.
    bool serves(const Address& address) const { return soloIn(address) == solo_; }

    /// Starts the visit again from that view. Its sound stays.
    void goTo(const Address& address);
    Address address(bool withTime);

    /// The work to be fetched next.
    std::optional<size_t> wanted();
    const show::SiteWork& add(size_t work, std::string bytes);
    void prepare(size_t work);

    /// Moves the visit on, and draws a frame unless it would be the last one again. Returns whether it has drawn.
    bool tick(float seconds, glm::ivec2 size, const player::MoveInput& moveInput, glm::vec2 turn);
    /// Takes in how long the GPU has taken over that frame.
    void noteFrame(double seconds);
    /// Goes on in a context that has been lost and restored.
    void recover();
    /// What to tell the visitor, since the last call.
    std::vector<std::string> takeNotices() { return std::exchange(notices_, {}); }

private:
    std::optional<size_t> soloIn(const Address& address) const;
    void beginDrawing();
    void widenBy(float factor);

    show::SiteShow site_;
    std::optional<size_t> solo_;
    const show::Show& show_;
    Value host_;
    LoadedWorks works_;
    std::unique_ptr<SiteProvider> provider_;
    std::unique_ptr<player::Renderer> renderer_;
    std::unique_ptr<player::Visit> visit_;
    player::DynamicResolution resolution_{{}, true};
    std::vector<std::string> notices_;
    float widening_ = 1;  // of the vertical field of view, on an upright screen
    int room_ = 0;
    int framesSinceReset_ = 0;
};

}  // namespace app
