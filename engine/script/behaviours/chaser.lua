-- It runs at the nearest target that comes close. Its other scripts get `on_alarm(target)`, and `on_calm()` when it
-- gives up. Add a `hazard` to make it dangerous.

local common = require("antipode.common")

parameters = {
  target = "player", -- Or an entity's name, or a tag.
  notices = 12,      -- Metres.
  gives_up = 20,     -- Metres.
  speed = 3.5,       -- Metres a second.
}

state = {is_chasing = false}

function start()
  self:set("body", "character")
  self:start_timer("look", 0.25 * math.random(), 0.25) -- so that a crowd does not all look in one step
end

function on_look()
  local reach = state.is_chasing and math.max(parameters.gives_up, parameters.notices) or parameters.notices
  local nearest = nil
  for _, target in ipairs(common.all_called(parameters.target)) do
    local distance = self:distance_to(target)
    if target ~= self and distance <= reach then nearest, reach = target, distance end
  end
  local was_chasing = state.is_chasing
  state.is_chasing = nearest ~= nil
  if nearest then
    self:walk_to(nearest, parameters.speed)
    if not was_chasing then self:send("alarm", nearest) end
  elseif was_chasing then
    self:stop_walking()
    self:send("calm")
  end
end
