#include "arcade/hints.hpp"

#include "arcade/page.hpp"

namespace demos {
namespace {

constexpr double row_height = 28;
constexpr double cap_padding = 6;
constexpr double hint_gap = 15;

double cap_width(const Hint& hint) {
    return Canvas::width_of(hint.keys, small_text) + 2 * cap_padding;
}

double whole_width(const Hint& hint) {
    return cap_width(hint) + cap_padding + Canvas::width_of(hint.deed, small_text) + hint_gap;
}

} // namespace

Hint hint_for(const Input& input, const std::vector<std::string>& actions, const std::string& deed) {
    Hint hint{"", deed};
    for (const std::string& action : actions) {
        hint.keys += (hint.keys.empty() ? "" : " ") + key_label(input, action);
    }
    return hint;
}

std::string in_a_line(const std::vector<Hint>& hints) {
    std::string line;
    for (const auto& [keys, deed] : hints) {
        line.append(line.empty() ? "" : "    ").append(keys).append(": ").append(deed);
    }
    return line;
}

HintRows::HintRows(Canvas& canvas, std::vector<Hint> hints) : canvas_(canvas) {
    for (Hint& hint : hints) {
        if (rows_.empty() || rows_.back().width + whole_width(hint) > canvas.frame.size().x) {
            rows_.emplace_back();
        }
        rows_.back().width += whole_width(hint);
        rows_.back().hints.push_back(std::move(hint));
    }
}

double HintRows::height() const {
    return rows_.empty() ? 0 : row_height * static_cast<double>(rows_.size()) + 6;
}

void HintRows::draw() const {
    // All the caps come before all the text, so that each makes one draw call.
    for (const bool is_text : {false, true}) {
        Vec2 pen(0, height() - row_height / 2);
        for (const Row& row : rows_) {
            pen.x = canvas_.frame.centre().x - (row.width - hint_gap) / 2;
            for (const Hint& hint : row.hints) {
                if (is_text) {
                    canvas_.text(hint.keys, pen + Vec2(cap_padding, 0), small_text, rgb(0xffffff), {0, 0.5});
                    canvas_.text(hint.deed, pen + Vec2(cap_width(hint) + cap_padding, 0), small_text,
                                 bright_text, {0, 0.5});
                } else {
                    canvas_.line({pen, pen + Vec2(cap_width(hint), 0)}, row_height - 5, {rgb(0x344266)});
                }
                pen.x += whole_width(hint);
            }
            pen.y -= row_height;
        }
    }
}

} // namespace demos
