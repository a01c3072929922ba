#pragma once

#include "platform/window.hpp"
#include "render/painter.hpp"

#include <antipode/tools/exhibit.hpp>

namespace antipode {

/// A page of cards, one for each exhibit, with pictures that the engine draws as the page opens.
class Gallery {
public:
    explicit Gallery(const std::vector<Exhibit>& exhibits) : exhibits_(exhibits) {}

    /// Shows it for the frame that the window has begun, and ends that. Returns the choice, if one was made.
    const Exhibit* frame(Window& window, Painter& painter);

    bool is_complete() const {
        return cards_.size() == exhibits_.size() && (cards_.empty() || !cards_.back().sitter);
    }
    void forget_pictures() { cards_.clear(); }

    std::string problem;                ///< Why something could not be opened.
    std::function<void()> show_buttons; ///< Beside the title.

private:
    struct Sitter {
        Game game;
        std::optional<World> world;
    };

    struct Card {
        std::string title;
        std::string summary;
        gl::Texture picture;
        std::unique_ptr<Sitter> sitter; ///< Until its picture is taken.
    };

    void fill_in(Painter& painter);
    float card_height(float width) const;
    bool show_card(std::size_t index, float width) const;
    const Exhibit* show_page(bool is_touched) const;

    const std::vector<Exhibit>& exhibits_;
    std::vector<Card> cards_;
};

} // namespace antipode
