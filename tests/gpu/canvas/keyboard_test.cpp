#include "player/walk/canvas_pointer.hpp"
#include "support/rig.hpp"

namespace tests {
namespace {

using CanvasKeyboard = GpuTest;

TEST_F(CanvasKeyboard, ItChangesHandsAtOnceThoughTheCameraStillGlides) {
    Rig rig({scratch_.write("a.frag", "#pragma channel 0 keyboard\n" + painting("texture(iChannel0, vec2(0)).rgb"))});
    player::Visit visit(rig.loaded.show, rig.frame, rig.patientSdfQuery(), 0);
    const player::CanvasPointer pointer{visit, rig.renderer.works()};
    EXPECT_FALSE(pointer.pressKey('A', false));

    visit.inspect(0);
    EXPECT_TRUE(pointer.pressKey('B', false));
    visit.move(0.1F, {}, {}, 0);
    ASSERT_FALSE(visit.frame.fullscreenCanvas);
    EXPECT_TRUE(pointer.pressKey('C', false));
    visit.move(1, {}, {}, 0);
    ASSERT_TRUE(visit.frame.fullscreenCanvas);

    visit.perform(player::Action::Back);
    EXPECT_FALSE(pointer.pressKey('D', false));
    EXPECT_EQ(visit.frame.tunings[0].input.toggles, show::CanvasInput().toggles.set('B').set('C'));
}

}  // namespace
}  // namespace tests
