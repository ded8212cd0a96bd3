// A virtual pad of SDL's own steers a visit.
#include "app/desktop/window/gamepad.hpp"

#include "support/rig.hpp"

namespace tests {
namespace {

class Gamepad : public GpuTest {
protected:
    void SetUp() override {
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        pads_ = std::make_unique<app::Gamepads>();
        device_ = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                            SDL_CONTROLLER_BUTTON_MAX, 0);
        joystick_ = SDL_JoystickOpen(device_);
        ASSERT_NE(joystick_, nullptr) << SDL_GetError();
        for (const int trigger : {SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_CONTROLLER_AXIS_TRIGGERRIGHT})
            SDL_JoystickSetVirtualAxis(joystick_, trigger, SDL_JOYSTICK_AXIS_MIN);
        play(0.1F);
    }

    void play(float seconds) {
        for (int frame = 0; frame < std::lround(seconds * 20); ++frame) {
            for (SDL_Event event; SDL_PollEvent(&event) != 0;) pads_->handle(event, viewer_);
            pads_->steer(viewer_, 0.05F);
            viewer_.advance(0.05F);
        }
    }

    void hold(SDL_GameControllerAxis axis, float share, float seconds) {
        const Sint16 rest = SDL_JoystickGetAxis(joystick_, axis);
        SDL_JoystickSetVirtualAxis(joystick_, axis, static_cast<Sint16>(share * SDL_JOYSTICK_AXIS_MAX));
        play(seconds);
        SDL_JoystickSetVirtualAxis(joystick_, axis, rest);
        play(0.5F);
    }

    void press(SDL_GameControllerButton button) {
        for (const Uint8 state : {SDL_PRESSED, SDL_RELEASED}) {
            SDL_JoystickSetVirtualButton(joystick_, button, state);
            play(0.5F);
        }
    }

    Rig rig_{{scratch_.write("ball.glsl", kSphere), "--eye=0,1.65,5", "--target=0,1.65,0"}};
    app::ViewerState viewer_{rig_.loaded, {}, rig_.patientSdfQuery()};
    const core::Camera& camera_ = viewer_.visitor.camera;
    std::unique_ptr<app::Gamepads> pads_;
    int device_ = -1;
    SDL_Joystick* joystick_ = nullptr;
};

TEST_F(Gamepad, WalksAndLooksByHowFarAStickIsPushed) {
    hold(SDL_CONTROLLER_AXIS_LEFTY, -0.15F, 1);
    EXPECT_EQ(camera_.eye.z, 5);
    hold(SDL_CONTROLLER_AXIS_LEFTY, -0.6F, 1);
    EXPECT_NEAR(camera_.eye.z, 5 - 0.25 * player::kWalkingSpeed, 0.01);
    hold(SDL_CONTROLLER_AXIS_RIGHTX, 1, 0.5F);
    EXPECT_NEAR(camera_.yaw, -1.1, 0.01);

    SDL_JoystickSetVirtualAxis(joystick_, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MAX);
    play(0.1F);
    SDL_JoystickDetachVirtual(device_);
    const glm::dvec3 unplugged = camera_.eye;
    play(1);
    EXPECT_EQ(camera_.eye, unplugged);
}

TEST_F(Gamepad, InspectsOrbitsZoomsAndTakesOverFromTheTour) {
    press(SDL_CONTROLLER_BUTTON_A);
    ASSERT_TRUE(viewer_.inspecting);
    const glm::vec3 centre = viewer_.gallery.exhibits[0].box.centre;
    const float distance = glm::distance(camera_.roundedEye(), centre);
    hold(SDL_CONTROLLER_AXIS_LEFTX, 1, 0.5F);
    EXPECT_GT(camera_.eye.x, 1);
    EXPECT_NEAR(glm::distance(camera_.roundedEye(), centre), distance, 0.01);
    hold(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1, 0.5F);
    EXPECT_LT(glm::distance(camera_.roundedEye(), centre), 0.8 * distance);
    press(SDL_CONTROLLER_BUTTON_B);
    EXPECT_FALSE(viewer_.inspecting);

    press(SDL_CONTROLLER_BUTTON_Y);
    EXPECT_TRUE(viewer_.tour);
    hold(SDL_CONTROLLER_AXIS_RIGHTY, 1, 0.1F);
    EXPECT_FALSE(viewer_.tour);
}

}  // namespace
}  // namespace tests
