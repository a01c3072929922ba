-- What the ready behaviours share. Any script can have it by require("antipode.common").

local common = {}

---Whether an entity is one of those meant by "player", "anyone" or a tag. The player's vehicle counts as the player.
---@param entity Entity?
---@param who string
---@return boolean
function common.is_among(entity, who)
  if not entity or not entity:exists() then return false end
  if who ~= "player" then return who == "anyone" or entity:has_tag(who) end
  local player = world:player()
  return player ~= nil and (entity == player or entity == player:vehicle())
end

---The player for "player". Otherwise the entity of that name, or else all with that tag. If the asker is a member of
---a prefab, the other members are tried first.
---@param name string
---@param asker Entity?
---@return Entity[]
function common.all_called(name, asker)
  local parent, siblings = asker and asker:parent(), {}
  for _, child in ipairs(parent and parent:children() or {}) do
    if child:has_tag(name) or child:name():match("/([^/]*)$") == name then siblings[#siblings + 1] = child end
  end
  if #siblings > 0 then return siblings end
  local named = name == "player" and world:player() or world:find(name)
  return named and {named} or world:tagged(name)
end

---The size of the upright box round its shape, however that is tilted.
---@param entity Entity
---@return Vector
function common.extent(entity)
  local size, extent = entity:size(), vector(0, 0, 0)
  for _, edge in ipairs{{size.x, 0, 0}, {0, size.y, 0}, {0, 0, size.z}} do
    local tilted = entity:tilted(edge)
    extent = extent + {math.abs(tilted.x), math.abs(tilted.y), math.abs(tilted.z)}
  end
  return extent
end

---@param entity Entity
---@param metres number
---@return boolean
function common.is_near_player(entity, metres)
  local player = world:player()
  return player ~= nil and entity:to_local(player):length() <= metres
end

---Lets it feel what comes to it. One with no shape, such as what places a prefab, is given an unseen one of about a
---person's size. A trigger would fall through the ground, so a body that falls gets one as a child.
---@param entity Entity
function common.make_trigger(entity)
  local body = entity:body()
  if body == "static" or body == "kinematic" then
    local has_shape = entity:get("shape") or entity:get("collider")
    entity:edit{trigger = true, collider = not has_shape and {type = "cylinder", radius = 1, height = 2} or nil}
    return
  end
  local size, margin = entity:size(), 0.2
  world:spawn{parent = entity, offset = {0, -margin, 0}, tags = {"sensor"}, trigger = true, collider = {
    type = "cylinder", radius = math.max(size.x, size.z) / 2 + margin, height = size.y + 2 * margin,
  }}
end

---Whether any of those meant by `who` is inside what `make_trigger` made.
---@param entity Entity
---@param who string
---@return boolean
function common.is_visited(entity, who)
  local sensor = entity
  for _, child in ipairs(entity:get("trigger") and {} or entity:children()) do
    if child:has_tag("sensor") then sensor = child end
  end
  for _, visitor in ipairs(sensor:touching()) do
    if visitor ~= entity and common.is_among(visitor, who) then return true end
  end
  return false
end

---"gems" is "Gems".
---@param word string
---@return string
function common.capitalised(word)
  return word:sub(1, 1):upper() .. word:sub(2)
end

---Each is the seconds between its notes, and then their pitches in hertz.
---@type table<string, number[]>
local tunes = {
  chime = {0.07, 988, 1319},
  click = {0.03, 660},
  thud = {0.05, 165, 110, 82},
  fanfare = {0.13, 523, 659, 784, 1047},
  lament = {0.22, 392, 330, 262},
}
---@type table<string, Sound>
local made = {}

---Plucked notes, which ring on over each other.
---@param tune number[]
---@return Sound
local function pluck(tune)
  local rate, gap = 16000, tune[1]
  local ringing = math.floor(rate * gap * 4)
  local samples = {}
  for note = 2, #tune do
    local first = math.floor(rate * gap * (note - 2))
    for i = 1, ringing do
      local phase, left = 2 * math.pi * tune[note] * i / rate, 1 - i / ringing
      local loudness = 0.25 * math.min(i / 40, 1) * left * left
      samples[first + i] = (samples[first + i] or 0) + loudness * (math.sin(phase) + 0.3 * math.sin(2 * phase))
    end
  end
  return sound(rate, samples)
end

---Plays a file, or "chime", "click", "thud", "fanfare" or "lament". An empty name is silence.
---@param name string
---@param at Location?
function common.play(name, at)
  if name == "" then return end
  made[name] = made[name] or (tunes[name] and pluck(tunes[name])) or name
  audio:play{sound = made[name], at = at}
end

---Ends the game. If the scene's script has no on_win or on_lose, a page says so.
---@param outcome "win"|"lose"
---@param text string
function common.finish(outcome, text)
  if world:value("outcome") then return end
  world:set_value("outcome", outcome)
  common.play(outcome == "win" and "fanfare" or "lament")
  if world:send(outcome) then return end
  menu:open{title = text, closable = false, items = {
    {label = "Play again", choose = function() game:restart() end},
    {label = "Quit", choose = function() game.finished = true end},
  }}
end

---Takes the player back to the last checkpoint, to be safe from hazards for a moment. If there is none, the game is
---lost, and this returns false.
---@param player Entity
---@return boolean
function common.send_back(player)
  local checkpoint = world:value("checkpoint")
  if not checkpoint then
    common.finish("lose", "Game over")
    return false
  end
  player:place_at(world:place(checkpoint))
  player:set_velocity{0, 0, 0}
  player:start_timer("revived", 2)
  return true
end

return common
