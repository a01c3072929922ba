-- It says what most needs doing, and points the way. That is all the teaching that the game has.

local controls = require("show.controls")
local news = require("show.news")
local planet = require("rules.planet")
local round = require("rules.round")

---@class Advice
---@field text string
---@field at? Place What to point at.
---@field label? string
---@field color? string
---@field is_urgent? boolean It shows even when the lessons are over.

local coach = {}

local LESSON_NIGHTS = 4
local IN_VILLAGE = 17       -- Metres from its middle.
local JOURNEY_SECONDS = 28  -- Enough to reach the next village, with drops.
local STAIRS = vector(4, 1.2, 0) -- From a village's middle.
local OVERHEAD = vector(0, 2.6, 0)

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
  local is_late = fire.fuel <= 0 or planet.is_dark(beacon)
  local when = fire.fuel <= 0 and string.format("Light %s's beacon again.", fire.name)
    or is_late and string.format("It is night at %s.", fire.name)
    or string.format("Dusk reaches %s in %.0f s.", fire.name, planet.until_dark(beacon))
  if not watcher:vehicle() and watcher:distance_to(cart) < 0.6 * watcher:distance_to(beacon) then
    local ride = controls.name("ride")
    return {text = string.format("%s Take the cart %s, and %s.", when, ride, is_late and "hurry" or "outrun it"),
            at = cart:to_world(OVERHEAD), label = "Cart " .. ride, is_urgent = true}
  end
  local task = held == room and "Your lantern is full."
    or planet.is_dark(watcher) and "Sun drops wither at dusk: chase the daylight!"
    or "Gather the golden sun drops on the way."
  return {text = when .. " " .. task, at = assert(beacon:parent()):to_world(OVERHEAD), label = fire.name,
          color = fire.color, is_urgent = fire.fuel <= 0}
end

---The wait for dusk is the time to learn the two throws.
---@return string
local function practice()
  local watcher = round.watcher()
  local thrower = assert(watcher:script("scripts/thrower.lua")).state
  if not thrower.has_thrown and not input:is_touched() then
    return "Try an ember " .. controls.name("throw") .. "."
  elseif not thrower.comet_pause and round.state().night == 0 then
    return "Try the comet " .. controls.name("comet") .. "."
  elseif #world:tagged("comet") > 0 then
    return "Stand still: the comet is going round the world!"
  end
  return "Creatures will climb the ivy."
end

---@param beacon Entity
---@return Advice
local function in_village(beacon)
  local watcher, fire, held = round.watcher(), round.beacon(beacon), round.drops()
  local is_dark, is_below = planet.is_dark(beacon), planet.height_of(watcher) < 1
  local way_up = is_below and assert(beacon:parent()):to_world(STAIRS) or beacon:to_world(OVERHEAD)
  local label = is_below and "Stairs" or "Beacon"
  if held == 0 and fire.fuel < 50 and not is_dark then
    local drop = planet.nearest(watcher, world:tagged("sun drop"))
    return {text = "Your lantern is empty. Sun drops grow along the road, where it is day.", is_urgent = true,
            at = drop and drop:to_world(OVERHEAD), label = "Sun drops"}
  elseif watcher:vehicle() then
    return {text = "Stop by the stairs, and get out " .. controls.name("ride") .. ".", at = way_up, label = label}
  elseif held > 0 and round.wants_fuel(beacon) and watcher:distance_to(beacon) > 4 then
    return {text = "Climb the stairs to pour your sun drops into the beacon.", at = way_up, label = label,
            is_urgent = fire.fuel <= 0}
  elseif world:find("king") then
    return {text = "Bring down the Night King before he puts out the beacon!", is_urgent = true}
  elseif is_dark then
    local throwing = input:is_touched() and "" or " and hold " .. controls.name("throw")
    return {text = "Face the creatures" .. throwing .. " to throw embers. Knock them off the walls!"}
  end
  return {text = string.format("Night falls in %.0f s. %s", planet.until_dark(beacon), practice())}
end

---@return Advice?
local function far_trouble()
  local watcher = round.watcher()
  if watcher:send("comet_charge") < 1 then return nil end
  local enough = round.state().night <= LESSON_NIGHTS and 1 or 2 -- the first stragglers come one by one
  for _, beacon in ipairs(world:tagged("beacon")) do
    local fire = round.beacon(beacon)
    if fire.fuel > 0 and watcher:distance_to(beacon) > 40 and #planet.creatures_near(beacon, 14) >= enough then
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
  local height = controls.is_upright() and 34 or 27
  for row, advice in ipairs(advices) do
    local at = {anchor = "bottom", offset = {0, row == 1 and -24 or -42 - 2 * height}}
    hud:text{text = advice.text, at = at, height = height, backing = 0.7, color = row > 1 and advice.color or nil}
    if advice.at and not news.covers(advice.at) then
      hud:marker{at = advice.at, label = advice.label, color = advice.color}
    end
  end
  if threat and threat:exists() and math.abs(round.watcher():bearing_to(threat)) > 50 then
    hud:marker{at = threat:to_world{0, 1.6, 0}, color = "#d8a8ff"}
  end
end

return coach
