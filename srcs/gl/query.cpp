#include "gl/query.hpp"

namespace gl {

Query::Query(const std::function<void()>& drawing) {
    glBeginQuery(GL_ANY_SAMPLES_PASSED, handle_.id());
    drawing();
    glEndQuery(GL_ANY_SAMPLES_PASSED);
}

bool Query::passed() const {
    GLuint any = 0;
    glGetQueryObjectuiv(handle_.id(), GL_QUERY_RESULT, &any);
    return any != 0;
}

}  // namespace gl
