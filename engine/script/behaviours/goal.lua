-- Reaching it wins the game, or leads to the next scene. The scene's script gets `on_win()`. Without that, a page
-- offers to play again.

local common = require("antipode.common")

parameters = {
  needs = 0,         -- It is shut until the counter has reached this.
  counter = "score", -- One of the world's values, which pick-ups add to.
  by = "player",     -- Or "anyone", or a tag.
  marker = "Goal",   -- It points the way once the goal is open. "" for none.
  message = "You win!",
  next_scene = "",   -- A scene file to go to, in place of winning.
  carries = {},      -- The names of the world's values to take there.
}

function start()
  common.make_trigger(self)
end

---@return number
local function still_needed()
  return parameters.needs - world:value(parameters.counter, 0)
end

function update()
  if parameters.needs > 0 then
    local count = world:value(parameters.counter, 0)
    hud:line(string.format("%s: %g of %g", common.capitalised(parameters.counter), count, parameters.needs))
    if still_needed() > 0 then return end
  end
  if not common.is_visited(self, parameters.by) then
    if parameters.marker ~= "" and not world:value("outcome") then hud:marker{at = self, label = parameters.marker} end
  elseif parameters.next_scene == "" then
    common.finish("win", parameters.message)
  else
    local values = {}
    for _, name in ipairs(parameters.carries) do values[name] = world:value(name) end
    game:change_scene(parameters.next_scene, values)
  end
end

---@param visitor Entity
function on_enter(visitor)
  if parameters.needs > 0 and still_needed() > 0 and common.is_among(visitor, parameters.by) then
    hud.message = string.format("You need %g more.", still_needed())
  end
end
