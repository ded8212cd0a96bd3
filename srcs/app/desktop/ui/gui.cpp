#include "app/desktop/ui/gui.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include "app/desktop/ui/script_text.hpp"
#include "gl/api.hpp"
#include "studio/text/font.hpp"

#if __has_include(<imgui_impl_sdl2.h>)
#include <imgui_impl_opengl3.h>
#include <imgui_impl_sdl2.h>
#elif __has_include(<backends/imgui_impl_sdl2.h>)  // Debian's folder
#include <backends/imgui_impl_opengl3.h>
#include <backends/imgui_impl_sdl2.h>
#else  // its name before 1.89.3
#include <backends/imgui_impl_opengl3.h>
#include <backends/imgui_impl_sdl.h>
#endif

namespace app {
namespace {

enum Font { kRegular, kHeading, kMonospace, kBanner };

constexpr float kSidePanelWidth = 20;  // in letters' heights

glm::vec2 windowSize() { return {ImGui::GetIO().DisplaySize.x, ImGui::GetIO().DisplaySize.y}; }

/// Where a button has gone down or up on a panel, until a frame has seen it.
std::optional<glm::ivec2> unseenClick;

/// ImGui itself knows only where the pointer was in the last frame, which may be long ago while works compile.
bool isOverPanel(const SDL_MouseButtonEvent& press) {
    const ImVec2 at(static_cast<float>(press.x), static_cast<float>(press.y));
    return SDL_GetRelativeMouseMode() == SDL_FALSE &&
           std::ranges::any_of(ImGui::GetCurrentContext()->Windows, [&](const ImGuiWindow* panel) {
               return panel->Active && (panel->Flags & ImGuiWindowFlags_NoMouseInputs) == 0 &&
                      panel->Rect().Contains(at);
           });
}

void applyStyle() {
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowRounding = 8;
    style.FrameRounding = style.GrabRounding = 4;
    style.WindowBorderSize = 0;
    style.WindowPadding = {14, 10};
    style.ItemSpacing = {10, 6};
    style.Colors[ImGuiCol_WindowBg] = {0.05F, 0.045F, 0.04F, 0.93F};
    style.Colors[ImGuiCol_PopupBg] = style.Colors[ImGuiCol_WindowBg];
    style.Colors[ImGuiCol_ScrollbarBg] = {};
    style.Colors[ImGuiCol_Text] = {0.95F, 0.93F, 0.88F, 1};
    style.Colors[ImGuiCol_TextDisabled] = {0.72F, 0.69F, 0.63F, 1};
    const auto gold = [](float alpha) { return ImVec4(0.85F, 0.66F, 0.34F, alpha); };
    for (const int part : {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_Separator})
        style.Colors[part] = gold(0.22F);
    for (const int part : {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered,
                           ImGuiCol_ButtonActive, ImGuiCol_HeaderHovered, ImGuiCol_HeaderActive}) {
        style.Colors[part] = gold(0.42F);
    }
    for (const int part : {ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive}) style.Colors[part] = gold(0.45F);
    style.Colors[ImGuiCol_CheckMark] = gold(1);
}

/// A HiDPI screen has several pixels to each of the window's points (macOS, Wayland), or just small points (X11).
void loadFont(SDL_Window* window) {
    int points = 1;
    int pixels = 1;
    SDL_GetWindowSize(window, &points, nullptr);
    SDL_GL_GetDrawableSize(window, &pixels, nullptr);
    SDL_Rect screen{};
    SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(window), &screen);
    // Since 1.92, ImGui rasterises its letters for the screen's density by itself.
    const float density = IMGUI_VERSION_NUM < 19200 ? static_cast<float>(pixels) / static_cast<float>(points) : 1;
    const float enlargement = std::max(1.F, static_cast<float>(screen.h) / 1200);

    static constexpr std::array<ImWchar, 5> kLetters{0x20, 0x52F, 0x2010, 0x203A, 0};  // Latin to Cyrillic; punctuation
    for (const auto& [face, size] :
         {std::pair(studio::findFont("regular"), 16.F), std::pair(studio::findFont("semibold"), 21.F),
          std::pair(studio::findFont("regular", "monospace"), 14.F), std::pair(studio::findFont("semibold"), 44.F)}) {
        ImFontConfig config;
        config.FontNo = face.index;
        config.OversampleH = size < 40 ? 2 : 1;
        ImGui::GetIO().Fonts->AddFontFromFileTTF(face.file.c_str(), std::round(size * density * enlargement), &config,
                                                 kLetters.data());
    }
    ImGui::GetIO().Fonts->Flags |= ImFontAtlasFlags_NoPowerOfTwoHeight;
    ImGui::GetIO().FontGlobalScale = 1 / density;
    ImGui::GetStyle().ScaleAllSizes(enlargement);
}

}  // namespace

Gui::Gui(const gl::Context& context) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().ConfigFlags |= ImGuiConfigFlags_NoMouseCursorChange;
    applyStyle();
    loadFont(context.window());
    ImGui_ImplSDL2_InitForOpenGL(context.window(), context.native());
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

Gui::~Gui() {
    forgetUnusedText();
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
}

bool Gui::handle(const SDL_Event& event) {
    ImGui_ImplSDL2_ProcessEvent(&event);
    if (event.type == SDL_KEYDOWN) return ImGui::GetIO().WantTextInput;
    static bool tookPress = false;
    if (event.type == SDL_MOUSEBUTTONDOWN) tookPress = ImGui::GetIO().WantCaptureMouse || isOverPanel(event.button);
    if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
        if (tookPress) unseenClick = {event.button.x, event.button.y};
        return tookPress;
    }
    const bool fromMouse = event.type >= SDL_MOUSEMOTION && event.type <= SDL_MOUSEWHEEL;
    return fromMouse && ImGui::GetIO().WantCaptureMouse;
}

bool Gui::hasUnseenClick() { return unseenClick.has_value(); }

void Gui::begin() {
    ImGuiConfigFlags& flags = ImGui::GetIO().ConfigFlags;
    flags =
        SDL_GetRelativeMouseMode() == SDL_TRUE ? flags | ImGuiConfigFlags_NoMouse : flags & ~ImGuiConfigFlags_NoMouse;
    ImGui_ImplOpenGL3_NewFrame();
#if IMGUI_VERSION_NUM < 19200
    ImGui::GetIO().Fonts->ClearTexData();  // OpenGL has the letters now.
#endif
    ImGui_ImplSDL2_NewFrame();
    // The back end asks for the desktop's pointer, which SDL does not update when a remote or scripted one jumps.
    glm::ivec2 pointer(0);
    SDL_GetMouseState(&pointer.x, &pointer.y);
    pointer = std::exchange(unseenClick, std::nullopt).value_or(pointer);
    if (SDL_GetMouseFocus() != nullptr)
        ImGui::GetIO().MousePos = {static_cast<float>(pointer.x), static_cast<float>(pointer.y)};
    ImGui::NewFrame();
    // While SDL takes text, as it does from the start, an input method would swallow the walking keys.
    const bool typing = ImGui::GetIO().WantTextInput;
    if (typing != (SDL_IsTextInputActive() == SDL_TRUE)) (typing ? SDL_StartTextInput : SDL_StopTextInput)();
}

void Gui::beginPanel(const char* name, glm::vec2 corner, int flags) {
    const float margin = 0.75F * ImGui::GetFontSize();
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({margin + corner.x * (screen.x - 2 * margin), margin + corner.y * (screen.y - 2 * margin)},
                            ImGuiCond_Always, {corner.x, corner.y});
    ImGui::Begin(name, nullptr,
                 ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoNav | flags);
}

void Gui::bringToFront() { ImGui::BringWindowToDisplayFront(ImGui::GetCurrentWindow()); }

void Gui::beginColumn(const char* name, glm::vec2 corner, float width) {
    const float letter = ImGui::GetFontSize();
    ImGui::SetNextWindowSizeConstraints({width * letter, 0},
                                        {width * letter, std::max(ImGui::GetIO().DisplaySize.y - 1.5F * letter, 1.F)});
    beginPanel(name, corner);
}

void Gui::beginSidePanel(const char* name) { beginColumn(name, {1, 0}, kSidePanelWidth); }

float Gui::sidePanelShare() {
    constexpr float kMost = 0.55F;
    const float share = (kSidePanelWidth + 1.5F) * ImGui::GetFontSize() / std::max(windowSize().x, 1.F);
    return share < kMost ? share : 0;
}

glm::vec2 Gui::inPicture(glm::vec2 point) { return (2.F * point / windowSize() - 1.F) * glm::vec2(1, -1); }

glm::vec2 Gui::inWindow(glm::vec2 point) { return (point * glm::vec2(1, -1) + 1.F) * windowSize() / 2.F; }

bool Gui::row(const std::string& text, bool chosen) {
    const float start = ImGui::GetCursorPosX();
    const bool clicked = ImGui::Selectable("##row", chosen);
    ImGui::SameLine(start);
    showText(text, false, 1e4F);
    return clicked;
}

bool Gui::button(const char* label, float inRow, bool enabled) {
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    const float start = ImGui::GetCursorPosX() - ImGui::GetStyle().WindowPadding.x;
    const float left = ImGui::GetContentRegionAvail().x;
    const float width = std::floor((start + left + gap) / inRow - gap);
    ImGui::BeginDisabled(!enabled);
    const bool clicked = ImGui::Button(label, {width, 0});
    ImGui::EndDisabled();
    if (left > 1.5F * width + gap) ImGui::SameLine();
    return clicked;
}

void Gui::heading(const std::string& text, Heading size) {
    ImGui::PushFont(ImGui::GetIO().Fonts->Fonts[size == Heading::Banner ? kBanner : kHeading]);
    ImGui::PushStyleColor(ImGuiCol_Text, {0.91F, 0.77F, 0.5F, 1});
    showText(text, true);
    ImGui::PopStyleColor();
    ImGui::PopFont();
}

void Gui::pushMonospace() { ImGui::PushFont(ImGui::GetIO().Fonts->Fonts[kMonospace]); }

float Gui::handleRadius() { return 0.45F * ImGui::GetFontSize(); }

bool Gui::hasPointer() { return ImGui::GetIO().WantCaptureMouse; }

bool Gui::busy() { return ImGui::IsAnyItemActive(); }

void Gui::end() {
    ImGui::Render();
    glUseProgram(0);  // the back end restores the program in use, which may since have been deleted
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    forgetUnusedText();
}

}  // namespace app
