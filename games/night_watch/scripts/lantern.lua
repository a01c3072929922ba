-- The watcher's lantern. It gathers sun drops, and pours them into a beacon that the watcher stands by.

local effects = require("show.effects")
local planet = require("rules.planet")
local round = require("rules.round")
local sounds = require("show.sounds")
local tuning = require("rules.tuning")

local REACH_ON_FOOT, REACH_BY_CART, POURING_REACH = 2, 2.8, 4.5 -- Metres.

state = {drops = 2, run = 0}

function start()
  self:start_timer("gather", 0.05, 0.05)
  self:start_timer("pour", 0.22, 0.22)
  self:start_timer("shine", 0.25, 0.25)
end

function on_gather()
  local reach = self:vehicle() and REACH_BY_CART + round.gift("wheels") or REACH_ON_FOOT
  for _, near in ipairs(world:neighbours(self, reach, {intangible = true})) do
    local drop = near.entity:exists() and near.entity:has_tag("sun drop") and near.entity
    if drop then
      local _, room = round.drops()
      state.run = self:time_left("run") > 0 and state.run + 1 or 0
      self:start_timer("run", 1.5)
      state.drops = math.min(state.drops + 1, room)
      effects.gather(drop:to_world{0, 1.1, 0}, state.run)
      world:send("points", 5 * (state.run + 1), drop:place())
      drop:destroy()
    end
  end
end

function on_pour()
  local beacon, distance = planet.nearest(self, world:tagged("beacon"))
  if not beacon or distance > POURING_REACH or state.drops == 0 or not round.wants_fuel(beacon) then return end
  if planet.height_of(self) < planet.height_of(beacon) - 0.6 then return end
  state.drops = state.drops - 1
  beacon:send("pour", tuning.drop_fuel)
end

function on_shine()
  local dimness = math.max(0, math.min((4 - world:sun_height(self)) / 12, 1))
  local intensity = dimness * (3 + 0.4 * state.drops)
  assert(world:find("lantern")):set("light", {color = "#ffd9a0", intensity = intensity, range = 13})
end

---@param thief Place
function on_robbed(thief)
  self:apply_impulse((-self:to_local(thief):level():normalized() * 5 + vector(0, 2, 0)) * self:get("mass"))
  sounds.play("robbed")
  if state.drops == 0 then return end
  state.drops = state.drops - 1
  hud.message = "A stray stole a sun drop!"
end
