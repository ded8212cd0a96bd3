// Keeps a heavy canvas within its share of a frame's time: first by its resolution, and then by its rate.
#pragma once

#include "core/prelude.hpp"

namespace player {

glm::ivec2 sizeWithRows(int rows, float aspect);

class CanvasPace {
public:
    /// Grants the canvas this frame's seconds. False while it is still making up for a costly update.
    bool isDue(double allowance);

    /// The size for a picture that may be resized at any time. The size holds while the cost only wavers.
    glm::ivec2 pictureSize(glm::ivec2 wanted, double allowance);
    /// The size for buffers, which start again when resized. It shrinks only for a step far costlier than expected.
    glm::ivec2 bufferSize(glm::ivec2 wanted, double allowance) const;

    double secondsForPicture(double pixels) const { return picturePerPixel_ * pixels; }
    double secondsForSteps(int count) const { return perStep_ * count; }
    int stepsAffordable() const;
    int rowsAffordable(int width, double allowance) const;

    void notePicture(double pixels, double seconds);
    void noteSteps(int count, double pixels, double seconds);
    /// What has been noted so far becomes the expected cost, and nothing is owed.
    void settle();

private:
    double picturePerPixel_ = 0;
    double stepPerPixel_ = 0;
    double expectedPerPixel_ = 0;  // of a step and a picture
    double perStep_ = 0;
    double credit_ = 0;
    double rows_ = 0;
};

}  // namespace player
