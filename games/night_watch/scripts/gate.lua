-- It works a gate, which is also a "door". The gate opens for the watcher. Brutes break it, and daylight mends it.

local effects = require("show.effects")
local planet = require("rules.planet")
local round = require("rules.round")
local sounds = require("show.sounds")
local tuning = require("rules.tuning")

state = {damage = 0, is_open = false}

function start()
  self:start_timer("look", 0.1 * math.random(), 0.1)
end

---@return boolean
local function is_watcher_coming()
  local watcher = round.watcher()
  local cart, distance = watcher:vehicle(), self:distance_to(watcher)
  if cart then return distance < 6 + 0.7 * cart:velocity():length() end
  if distance < 5 and planet.height_of(watcher) < 1 then return true end
  return self:distance_to(assert(world:find("cart"))) < 2.5 -- it must not rise under that
end

function on_look()
  if state.damage > 0 and not planet.is_dark(self) then state.damage = 0 end
  local is_open = state.damage >= tuning.gate_strength or is_watcher_coming()
  if is_open == state.is_open then return end
  state.is_open = is_open
  self:send("switch", is_open)
  sounds.play("gate", self:place())
end

---@param damage number
---@return boolean is_open
function on_batter(damage)
  if state.is_open or damage == 0 then return state.is_open end
  local blows = math.floor(state.damage)
  state.damage = state.damage + damage
  if math.floor(state.damage) > blows then
    effects.splinter(self:to_world{0, 1.3, 0}, state.damage >= tuning.gate_strength)
  end
  return false
end
