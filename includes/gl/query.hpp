// Whether any fragment of a draw passed the depth test.
#pragma once

#include <functional>

#include "gl/handle.hpp"

namespace gl {

class Query {
public:
    explicit Query(const std::function<void()>& drawing);
    /// Waits for the draw.
    bool passed() const;

private:
    Handle handle_{Object::Query};
};

}  // namespace gl
