// A base for the classes that own something outside the program, or that others point into.
#pragma once

namespace core {

/// A class that derives from it can be neither copied nor moved.
class Pinned {
public:
    Pinned() = default;
    Pinned(const Pinned&) = delete;
    Pinned& operator=(const Pinned&) = delete;

protected:
    ~Pinned() = default;
};

}  // namespace core
