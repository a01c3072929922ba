-- It says what most needs doing, and points the way. That is all the teaching that the game has.

local controls = require("show.controls")
local planet = require("rules.planet")
local round = require("rules.round")

---@class Advice
---@field text string
---@field at? Entity What to point at.
---@field label? string
---@field color? string
---@field is_urgent? boolean It shows even when the lessons are over.

local coach = {}

local LESSON_NIGHTS = 4
local IN_VILLAGE = 17       -- Metres from its middle.
local JOURNEY_SECONDS = 28  -- Enough to reach the next village, with drops.

---The beacon where the watcher is needed: one that is out, or else the raid in hand, or else the next to be raided.
---@return Entity
function coach.needy_beacon()
  local king, beacons = world:find("king"), world:tagged("beacon")
  if king then return (assert(world:find(king:value("beacon")))) end
  local dark = round.dark_beacons()[1]
  if dark and round.drops() > 0 then return dark end
  local coming, seconds = planet.least(beacons, planet.until_dark)
  local raided, since = planet.least(beacons, function(it) return planet.day_length() - planet.until_dark(it) end)
  assert(coming and raided)
  if round.state().night == 0 or seconds < JOURNEY_SECONDS then return coming end
  return (since < 16 or #planet.creatures_near(assert(raided:parent()), 32) > 0) and raided or coming
end

---@param beacon Entity
---@return Advice
local function on_the_way(beacon)
  local watcher, cart, fire = round.watcher(), assert(world:find("cart")), round.beacon(beacon)
  local held, room = round.drops()
  local when = planet.is_dark(beacon) and string.format("It is night at %s.", fire.name)
    or string.format("Dusk reaches %s in %.0f s.", fire.name, planet.until_dark(beacon))
  if not watcher:vehicle() and watcher:distance_to(cart) < 0.6 * watcher:distance_to(beacon) then
    return {text = string.format("%s Take the cart %s, and outrun it.", when, controls.name("ride")), at = cart,
            label = "Cart " .. controls.name("ride"), is_urgent = true}
  end
  local task = held < room and "Gather the golden sun drops on the way." or "Your lantern is full."
  return {text = when .. " " .. task, at = beacon, label = fire.name, color = fire.color}
end

---@param beacon Entity
---@return Advice
local function in_village(beacon)
  local watcher, fire, held = round.watcher(), round.beacon(beacon), round.drops()
  local is_dark = planet.is_dark(beacon)
  if held == 0 and fire.fuel < 50 and not is_dark then
    return {text = "Your lantern is empty. Sun drops grow along the road, where it is day.", is_urgent = true,
            at = (planet.nearest(watcher, world:tagged("sun drop"))), label = "Sun drops"}
  elseif watcher:vehicle() then
    return {text = "Stop by the stairs, and get out " .. controls.name("ride") .. ".", at = beacon, label = "Beacon"}
  elseif held > 0 and round.wants_fuel(beacon) and watcher:distance_to(beacon) > 4 then
    return {text = "Climb the stairs to pour your sun drops into the beacon.", at = beacon, label = "Beacon"}
  elseif is_dark then
    local throwing = input:is_touched() and "" or " and hold " .. controls.name("throw")
    return {text = "Face the creatures" .. throwing .. " to throw embers. Knock them off the walls!"}
  end
  return {text = string.format("Night falls in %.0f s. Creatures will climb the ivy. Try an ember %s.",
    planet.until_dark(beacon), controls.name("throw"))}
end

---@return Advice?
local function far_trouble()
  local watcher = round.watcher()
  if watcher:send("comet_charge") < 1 then return nil end
  for _, beacon in ipairs(world:tagged("beacon")) do
    local fire = round.beacon(beacon)
    if fire.fuel > 0 and watcher:distance_to(beacon) > 40 and #planet.creatures_near(beacon, 14) >= 2 then
      return {text = string.format("%s is under attack! Throw the comet %s along the road: it goes round the world.",
        fire.name, controls.name("comet")), color = "#ffb0a0", is_urgent = true}
    end
  end
  return nil
end

---Those that are about to reach the beacon, or are at it, may be behind the watcher.
---@param beacon Entity
---@return Entity?
local function worst_threat(beacon)
  local nearest = planet.creatures_near(beacon, 30)[1]
  return nearest and nearest.entity
end

---@type Advice[], Entity?
local advices, threat = {}, nil
local stale_in = 0 -- Seconds.

local function think()
  local beacon = coach.needy_beacon()
  local is_there = round.watcher():distance_to(assert(beacon:parent())) < IN_VILLAGE
  advices = {is_there and in_village(beacon) or on_the_way(beacon), far_trouble()}
  threat = is_there and worst_threat(beacon) or nil
  local wants_hints = user_data:number("hides_hints") ~= 1
  for _, advice in ipairs(advices) do
    if not wants_hints or not (advice.is_urgent or round.state().night <= LESSON_NIGHTS) then advice.text = "" end
  end
end

---@param dt number
function coach.show(dt)
  stale_in = stale_in - dt
  if stale_in <= 0 then
    stale_in = 0.2
    think()
  end
  for row, advice in ipairs(advices) do
    local at = {anchor = "bottom", offset = {0, row == 1 and -24 or -96}}
    hud:text{text = advice.text, at = at, height = 27, backing = 0.6, color = row > 1 and advice.color or nil}
    if advice.at then hud:marker{at = advice.at:to_world{0, 2.6, 0}, label = advice.label, color = advice.color} end
  end
  if threat and threat:exists() and math.abs(round.watcher():bearing_to(threat)) > 50 then
    hud:marker{at = threat:to_world{0, 1.6, 0}, color = "#d8a8ff"}
  end
end

return coach
