#pragma once

#include "app/session.hpp"

namespace antipode {

/// The side panel's contents while editing. `show_sliders` adds those that play has too.
void show_editor(Session& session, const std::function<void()>& show_sliders);

/// Shows the editor's question, if it has one, and acts on the answer.
void show_question(Session& session);

} // namespace antipode
