// Where a frame's time goes. While it runs, it waits for each part to be drawn, which slows a GPU a little.
#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <string>

namespace render {

/// How long the driver takes over what `drawing` asks for, and nothing else.
double secondsFor(const std::function<void()>& drawing);

class Stopwatch {
public:
    void start();
    /// Charges the time since the start or the last lap to `part`. Does nothing unless started.
    void lap(const std::string& part);
    /// Milliseconds by part.
    std::map<std::string, double> stop();

private:
    bool running_ = false;
    std::chrono::steady_clock::time_point last_;
    std::map<std::string, double> parts_;
};

}  // namespace render
