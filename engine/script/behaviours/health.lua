-- It takes `send("damage", amount)` and `send("heal", amount)`, and shows a bar. At 0 its other scripts get
-- `on_death()`, and the scene's gets `on_death(entity)`. Then the player goes back to the last checkpoint, or loses,
-- and anything else is destroyed.

local common = require("antipode.common")

parameters = {
  health = 100,
  safe_time = 0.5, -- Seconds after a blow in which no other counts.
  shows_bar = true,
  lowest = -500,   -- The player dies on falling below this height.
  sound = "thud",  -- Or a file, or "" for none.
}

state = {health = parameters.health}

local function die()
  self:send("death")
  if self:exists() then world:send("death", self) end
  if not self:exists() or state.health > 0 then return end -- a script has seen to it
  if self == world:player() then
    if common.send_back(self) then state.health = parameters.health end
  else
    world:burst(self, {type = "dust"})
    self:destroy()
  end
end

---@param amount any
local function check(amount)
  if type(amount) ~= "number" or amount < 0 then
    error(string.format("amount: found %s; expected a number from 0 up", amount))
  end
end

---@param amount number
function on_damage(amount)
  check(amount)
  if state.health <= 0 or self:time_left("safe") > 0 then return end
  state.health = math.max(state.health - amount, 0)
  self:start_timer("safe", parameters.safe_time)
  common.play(parameters.sound, self)
  if state.health == 0 then die() end
end

---@param amount number
function on_heal(amount)
  check(amount)
  state.health = math.min(state.health + amount, parameters.health)
end

function update()
  if self == world:player() and state.health > 0 then
    local at = self:xy()
    if (at.flipped and -at.height or at.height) < parameters.lowest then
      state.health = 0
      die()
    end
  end
  if not parameters.shows_bar or not self:exists() then return end
  local share = state.health / math.max(parameters.health, 1e-9)
  local color = share > 0.3 and "#5fd068" or "#e8553c"
  if self == world:player() then
    hud:bar{share = share, color = color, at = {anchor = "top", offset = {0, 24}}}
  elseif share < 1 and common.is_near_player(self, 30) then
    hud:label{over = self, bar = share, bar_color = color}
  end
end
