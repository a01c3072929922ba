-- Night Watch. This script counts the nights and the score, and says when the watch is won or lost.
--
--   game.json  the planet, its villages, the cart and the watcher
--   scripts/   what each of those does
--   rules/     what the scripts share. Start with rules/tuning.lua.
--   show/      the HUD, menus, hints, sounds and effects

local coach = require("show.coach")
local controls = require("show.controls")
local display = require("show.display")
local effects = require("show.effects")
local gifts = require("rules.gifts")
local menus = require("show.menus")
local news = require("show.news")
local planet = require("rules.planet")
local records = require("rules.records")
local round = require("rules.round")
local sounds = require("show.sounds")
local tuning = require("rules.tuning")

local STREAK_SECONDS = 4
local FUEL_TO_SAVE = 10 -- In every beacon. With less, the save could be all but lost.

controls.set_up()
menu.colors = menus.colors
menu:set_pause_page(menus.pause)

-- rules/round.lua describes it.
state = {level = 2, fov = 64, night = 0, score = 0, streak = 0, banished = 0, gifts = {}, gifts_owed = 0}

function start()
  math.randomseed()
  state.level, state.fov = records.chosen_level(), world:camera().fov
  world:start_timer("music", 1, 1)
  news.announce("Night is coming", "Keep the three beacons burning")
end

function on_open()
  menu:open(menus.title)
end

function on_resume()
  news.announce("The watch goes on")
end

---@param dt number
function update(dt)
  if menus.leave_if_asked() then return end
  controls.hold_cursor()
  controls.fit_view(state.fov)
  if state.outcome then return news.show(dt) end
  display.show()
  coach.show(dt)
  news.show(dt)
end

function on_music()
  local is_night = state.outcome ~= "won" and planet.is_dark(round.watcher())
  world:set_music{file = is_night and "music/night.ogg" or "music/day.ogg", gain = 0.6, fade = 2.5}
end

-- The score

---@param points integer
---@param at Place
---@param remark string?
function on_points(points, at, remark)
  if state.outcome then return end
  state.score = state.score + points
  news.float(at, remark and string.format("%s +%d", remark, points) or "+" .. points)
end

function on_streak()
  state.streak = 0
end

function on_catch()
  sounds.play("catch")
  on_points(50, round.watcher():to_world{0, 1, 1}, "Round the world, and caught!")
end

-- The end

---@param outcome "won"|"lost"
local function finish(outcome)
  if state.outcome then return end
  state.outcome, state.earlier_best = outcome, records.best(state.level)
  records.add(state.level, state.score)
  if outcome == "won" then game:delete_save() end
  sounds.play(outcome)
  world:start_timer("last_page", outcome == "won" and 7 or 3.5)
end

local function win()
  local fuel = 0
  for _, beacon in ipairs(world:tagged("beacon")) do fuel = fuel + round.beacon(beacon).fuel end
  state.score = state.score + 1000 + 5 * math.floor(fuel)
  finish("won")
  news.announce("The Night King has fallen", "Here comes the sun")
  for _, creature in ipairs(world:tagged("creature")) do creature:start_timer("end", 0.2 + math.random()) end
  for _, beacon in ipairs(world:tagged("beacon")) do beacon:send("pour", 100) end
  effects.daybreak(round.watcher())
end

function on_last_page()
  menus.open_ending()
end

---@param kind string
---@param at Place
---@param has_fallen boolean?
function on_banished(kind, at, has_fallen)
  if state.outcome then return end
  state.banished, state.streak = state.banished + 1, state.streak + 1
  world:start_timer("streak", STREAK_SECONDS)
  local points = tuning.kinds[kind].points * round.multiplier() * (has_fallen and 2 or 1)
  on_points(points, at, has_fallen and "Off the wall!" or nil)
  if kind == "king" then sequence(win) end
end

---@param beacon Entity
function on_beacon_out(beacon)
  local name = round.beacon(beacon).name
  if #round.dark_beacons() >= 2 then
    news.announce(name .. " has gone dark too", "The night has won", "#ff8a7a")
    finish("lost")
  else
    news.announce(name .. " has gone dark!", "If a second beacon goes out, the watch is lost", "#ff8a7a")
    sounds.play("out")
  end
end

---@param beacon Entity
function on_beacon_relit(beacon)
  if not state.outcome then news.announce(round.beacon(beacon).name .. " burns again") end
end

-- The nights

---@param beacon Entity
---@param warning string
function on_dusk(beacon, warning)
  state.night = state.night + 1
  local name = round.beacon(beacon).name
  if state.night == tuning.nights then
    news.announce("The Night King comes to " .. name, "Bring him down, and the watch is won", "#b8c8ff")
  else
    news.announce("Night falls on " .. name, warning)
  end
  sounds.play("horn", nil, state.night == tuning.nights and 0.7 or 1)
  if state.night % 2 == 0 and state.night < tuning.nights then state.gifts_owed = state.gifts_owed + 1 end
  local _, least_fuel = planet.least(world:tagged("beacon"), function(it) return round.beacon(it).fuel end)
  if least_fuel >= FUEL_TO_SAVE then game:save() end
end

---@param beacon Entity
function on_dawn(beacon)
  local fuel = math.ceil(round.beacon(beacon).fuel)
  if state.night < 2 or fuel == 0 then return end
  state.score = state.score + 2 * fuel
  hud.message = string.format("Dawn at %s, and its beacon burns: +%d", round.beacon(beacon).name, 2 * fuel)
end

-- A gift waits until the watcher is back in the cart, so that its page does not open in the middle of a fight.
function on_boarded()
  if state.gifts_owed == 0 or state.outcome then return end
  menus.open_gifts(gifts.draw(), function(gift)
    state.gifts_owed, state.gifts[gift.name] = state.gifts_owed - 1, round.gift(gift.name) + 1
  end)
end
