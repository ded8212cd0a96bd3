#include "show/track.hpp"

namespace show {

std::vector<int16_t> Track::excerpt(int64_t first, int64_t count) const {
    std::vector<int16_t> part(2 * count);
    for (int64_t done = std::max<int64_t>(-first, 0); done < count;) {
        const int64_t from = (first + done) % length();
        const int64_t run = std::min(count - done, length() - from);
        std::copy_n(&samples[2 * from], 2 * run, &part[2 * done]);
        done += run;
    }
    return part;
}

std::vector<float> Track::monoBefore(int64_t end, int64_t count) const {
    const std::vector<int16_t> stereo = excerpt(end - count, count);
    std::vector<float> mono(count);
    for (size_t i = 0; i < mono.size(); ++i) mono[i] = static_cast<float>(stereo[2 * i] + stereo[2 * i + 1]) / 65536;
    return mono;
}

}  // namespace show
