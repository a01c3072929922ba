-- The cart. At speed it raises dust, and bowls creatures over.

local creatures = require("rules.creatures")
local effects = require("show.effects")
local planet = require("rules.planet")
local round = require("rules.round")
local sounds = require("show.sounds")

local ROLLING = 0.1       -- Seconds between its looks ahead.
local RAMMING_SPEED = 5   -- Metres a second.
local VILLAGE_SPEED = 6   -- Metres a second.
local CLATTER_SPACING = 3 -- Metres.

state = {was_driven = false, gifts_fitted = 0, rolled = 0}

function start()
  self:start_timer("roll", ROLLING, ROLLING)
end

local function fit_wheels()
  if state.gifts_fitted == round.gift("wheels") then return end
  state.gifts_fitted = state.gifts_fitted + 1
  local vehicle = self:get("vehicle")
  vehicle.top_speed, vehicle.grip = vehicle.top_speed + 2.5, vehicle.grip + 0.5
  self:set("vehicle", vehicle)
end

---@param speed number
local function clatter(speed)
  state.rolled = state.rolled + ROLLING * speed
  if state.rolled < CLATTER_SPACING then return end
  state.rolled = state.rolled - CLATTER_SPACING
  sounds.play("wheels", self:place(), 0.7 + speed / 25)
end

---A village is so short that a driver would otherwise be through it before thinking to stop.
---@param speed number
local function slow_in_villages(speed)
  local beacon = planet.nearest(self, world:tagged("beacon"))
  if speed > VILLAGE_SPEED and beacon and self:distance_to(assert(beacon:parent())) < 12 then
    self:set_velocity(self:velocity() * math.max(VILLAGE_SPEED / speed, 0.75))
  end
end

function on_roll()
  local speed, is_driven = self:velocity():length(), self:driver() ~= nil
  if is_driven and not state.was_driven then world:send("boarded") end
  state.was_driven = is_driven
  fit_wheels()
  clatter(speed)
  slow_in_villages(speed)
  if speed < RAMMING_SPEED then return end
  effects.dust(self:to_world{0, -0.3, -1.2})
  creatures.blast(self:to_world{0, 0, 2}, 1.8, 3, speed, self:place())
end
