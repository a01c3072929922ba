#pragma once

#include "arcade/arcade.hpp"

namespace demos {

/// What some keys do, such as {"A D", "turn"}.
struct Hint {
    std::string keys;
    std::string deed;
};

/// With the keys that the actions have now.
Hint hint_for(const Input& input, const std::vector<std::string>& actions, const std::string& deed);

/// For a menu's footer.
std::string in_a_line(const std::vector<Hint>& hints);

/// Hints as key caps with their words, in centred rows at the foot of a Page's canvas.
class HintRows {
public:
    HintRows(Canvas& canvas, std::vector<Hint> hints);

    double height() const;
    void draw() const;

private:
    struct Row {
        std::vector<Hint> hints;
        double width = 0;
    };

    Canvas& canvas_;
    std::vector<Row> rows_;
};

} // namespace demos
