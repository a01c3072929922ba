-- It slides open for a switch, or for `send("switch", true)`. It can also open for a player who comes near.

local common = require("antipode.common")

parameters = {
  slide = vector(0, 0, 0), -- To where it is open, in its own axes. With zeros it sinks by its height.
  seconds = 1,
  opens_within = 0,        -- Metres from the player. With 0 only a switch opens it.
  needs = 0,               -- The player must also have this much of the counter.
  counter = "keys",
  sound = "click",         -- Or a file, or "" for none.
}

state = {is_open = false, is_switched = false}

function start()
  local slide = parameters.slide
  if slide:length() == 0 then slide = vector(0, self:size().y > 0 and -self:size().y - 0.02 or -3, 0) end
  self:set("body", "kinematic")
  state.shut_at, state.open_at = self:place(), self:to_world(slide)
end

---@param is_on boolean
function on_switch(is_on)
  state.is_switched = is_on
end

function update()
  local reach = parameters.opens_within
  local player = reach > 0 and common.is_near_player(self, reach + self:size().y) and world:player()
  local is_awaited = player and self:distance_to(player) <= reach
  local is_wanted = state.is_switched or (is_awaited and world:value(parameters.counter, 0) >= parameters.needs)
  if is_awaited and not is_wanted then hud:label{over = self, text = "Locked"} end
  if is_wanted == state.is_open then return end
  state.is_open = is_wanted
  local seconds = math.max(parameters.seconds, 0.02)
  self:drive_to(is_wanted and state.open_at or state.shut_at, seconds, self:get("pitch"), self:get("roll"))
  common.play(parameters.sound, self)
end
