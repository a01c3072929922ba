#pragma once

#include <deque>
#include <set>

struct GLFWwindow;

namespace antipode {

/// Hands keys and text to the callbacks of Dear ImGui's backend, so that none is lost in a slow frame.
class Typing {
public:
    /// The arguments of GLFW's key callback.
    struct Key {
        int key = 0;
        int scancode = 0;
        int action = 0;
        int modifiers = 0;
    };

    explicit Typing(GLFWwindow* window) : window_(window) {}

    void add_key(const Key& key);
    void add_character(unsigned character);

    /// Once a frame, before Dear ImGui starts its own.
    void pass_on();

private:
    struct Waiting {
        Key key{};
        unsigned character = 0; ///< If this is not 0, there is no key.
    };

    void send(const Waiting& event);

    GLFWwindow* window_;
    bool is_repeating_ = false;
    std::deque<Waiting> waiting_;
    std::set<int> down_; ///< As Dear ImGui has been told.
};

} // namespace antipode
