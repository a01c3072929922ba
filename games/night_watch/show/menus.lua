-- The pages: title, pause, settings, gifts and the ending.

local controls = require("show.controls")
local records = require("rules.records")
local round = require("rules.round")
local sounds = require("show.sounds")
local tuning = require("rules.tuning")

local menus = {}

---@type MenuColors
menus.colors = {plate = "#14162e", row = "#262a4c", selected = "#b8581c", text = "#fff4e0", dim_text = "#c8c4dc"}

---@param label string
---@param key string In the user's data.
---@param off string
---@param on string
---@return MenuItem
local function switch(label, key, off, on)
  local is_on = user_data:number(key) == 1
  return {label = label, value = is_on and on or off, change = function()
    user_data:set(key, is_on and 0 or 1)
    controls.apply_settings()
  end}
end

---@return MenuPage
local function settings()
  return {title = "Settings", items = {
    {label = "Look speed", bar = user_data:number("look_speed") or 0.4, slide = function(share)
      user_data:set("look_speed", share)
      controls.apply_settings()
    end},
    switch("Up and down", "inverts_look", "Usual", "Inverted"),
    switch("Mouse", "drags_to_look", "Move to look", "Drag to look"),
    switch("Hints", "hides_hints", "On", "Off"),
    {label = "Full screen", value = game.window.full_screen and "On" or "Off", change = function()
      game.window.full_screen = not game.window.full_screen
    end},
    {label = "Sound and keys", choose = function() menu:push_settings() end},
    {label = "Back", choose = function() menu:back() end},
  }}
end

---@return MenuPage
local function rules()
  return {
    title = "How to play",
    note = table.concat({
      "Night goes west round the planet, and creatures come out in it to put out the beacons.",
      "Drive ahead of the dusk, and gather sun drops before they wither. Climb to a beacon to pour them in.",
      "Embers " .. controls.name("throw") .. " knock creatures off the walls.",
      "The comet " .. controls.name("comet") .. " goes right round the world. Each beacon that it passes flares.",
      string.format("Outlast %d nights and the Night King. If two beacons are dark at once, you lose.", tuning.nights),
    }, "\n\n"),
    footer = "Gamepad: right trigger for embers, X for the comet, Y for the cart",
    items = {{label = "Back", choose = function() menu:back() end}},
  }
end

---@return string
local function keys()
  if input:is_touched() then return "" end
  return string.format("%s %s %s %s to move, the mouse or arrows to look, Esc to pause",
    input:label("forward"), input:label("left"), input:label("back"), input:label("right"))
end

---@type table<string, MenuItem>
local rows = {
  resume = {label = "Continue", choose = function() game:load() end},
  rules = {label = "How to play", choose = function() menu:push(rules) end},
  settings = {label = "Settings", choose = function() menu:push(settings) end},
  quit = {label = "Quit", choose = function() game.finished = true end},
}

---@return MenuItem
local function level_row()
  return {label = "Difficulty", value = tuning.levels[records.chosen_level()].name, change = records.change_level}
end

---@return MenuPage
function menus.title()
  local best = records.best(records.chosen_level())
  local items = {{label = "New watch", choose = function() game:restart() end}, level_row(), rows.rules, rows.settings,
                 rows.quit}
  if game:has_save() then table.insert(items, 1, rows.resume) end
  return {
    title = "Night Watch",
    note = "Night is a place, and it is coming this way." .. (best and string.format("\nBest score: %.0f", best) or ""),
    image = "pictures/icon.png",
    footer = keys(),
    closable = false,
    items = items,
  }
end

local is_leaving = false

---A paused game keeps its HUD, so the title waits for an update that leaves that empty.
---@return boolean has_left
function menus.leave_if_asked()
  if not is_leaving then return false end
  is_leaving = false
  menu:open(menus.title)
  return true
end

---@return MenuPage
function menus.pause()
  local function save_and_leave()
    if not round.state().outcome then game:save() end
    is_leaving = true
    menu:close()
  end
  return {title = "Paused", footer = keys(), items = {
    {label = "Resume", choose = function() menu:close() end},
    rows.rules,
    rows.settings,
    {label = "Save and leave", choose = save_and_leave},
  }}
end

---@param offered Gift[]
---@param take fun(gift: Gift)
function menus.open_gifts(offered, take)
  local items = {}
  for i, gift in ipairs(offered) do
    items[i] = {label = gift.label .. ": " .. gift.effect, choose = function()
      take(gift)
      sounds.play("catch")
      menu:close()
    end}
  end
  menu:open{title = "A gift for the road", note = "The village thanks you. Choose.", closable = false, items = items}
end

function menus.open_ending()
  local state = round.state()
  local is_won, best = state.outcome == "won", state.earlier_best or 0
  local story = is_won and "The king is gone, and the villages may sleep at last."
    or string.format("The beacons failed on night %d of %d.", state.night, tuning.nights)
  local record = state.score > best and "A new best!" or string.format("Best: %.0f", best)
  menu:open(function()
    local items = {{label = "Another watch", choose = function() game:restart() end}, level_row(), rows.quit}
    if game:has_save() then table.insert(items, 2, {label = "Back to the last save", choose = rows.resume.choose}) end
    return {
      title = is_won and "The watch is won" or "The watch is lost",
      note = string.format("%s\nCreatures banished: %d\nScore: %d.  %s", story, state.banished, state.score, record),
      closable = false,
      pauses = false,
      items = items,
    }
  end)
end

return menus
