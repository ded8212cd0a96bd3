// Comparison of a picture with a reference image in tests/references.
#pragma once

#include <gtest/gtest.h>

#include "core/image.hpp"

namespace tests {

/// The largest difference between the means of two square blocks of pixels, in any channel, in levels out of 255.
/// Unlike a single pixel, a block's mean hardly moves when another driver rounds one ray to the other side of an edge.
double largestBlockDifference(const core::Image& first, const core::Image& second, int side);

/// Compares with tests/references/NAME.png, by a mean and a maximum threshold. A failure saves the picture and its
/// amplified difference in build/failures. If RENEW_REFERENCES is set, the picture first replaces the reference.
testing::AssertionResult matchesReference(const core::Image& picture, const std::string& name,
                                          bool byUsualDriver = true);

}  // namespace tests
