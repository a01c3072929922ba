-- What is kept from one watch to the next: the level that was chosen, and the best score at each.

local tuning = require("rules.tuning")

local records = {}

local USUAL_LEVEL = 2

---@return integer
function records.chosen_level()
  local level = math.tointeger(user_data:number("level") or USUAL_LEVEL)
  return level and tuning.levels[level] and level or USUAL_LEVEL
end

---@param way integer -1 for the one before, and 1 for the next.
function records.change_level(way)
  user_data:set("level", (records.chosen_level() - 1 + way) % #tuning.levels + 1)
end

---@param level integer
---@return string
local function key_of(level)
  return "best_" .. tuning.levels[level].name:lower()
end

---@param level integer
---@return number?
function records.best(level)
  return user_data:number(key_of(level))
end

---@param level integer
---@param score integer
function records.add(level, score)
  user_data:raise(key_of(level), score)
end

return records
