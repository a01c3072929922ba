-- Words that come and go: a headline, and points that float up from where they were won. Saves keep neither.

local news = {}

local HEADLINE_SECONDS, FLOAT_SECONDS = 4.5, 1.3

---@type {title: string, line: string?, color: string, age: number}?
local headline
---@type {at: Place, text: string, age: number}[]
local floating = {}

---@param title string
---@param line string?
---@param color string?
function news.announce(title, line, color)
  headline = {title = title, line = line, color = color or "#ffe9b0", age = 0}
end

---@param at Place
---@param text string
function news.float(at, text)
  if world:surface():distance(assert(world:player()):place(), at) > 45 then return end
  floating[#floating + 1] = {at = at, text = text, age = 0}
end

---Where the headline's title ends, and its second line starts.
---@return number
local function headline_y()
  local view = assert(input:mouse().view)
  return view[1] > 1.5 * view[2] and 136 or 256 -- a narrow view has no room between the gauges and the dial
end

---Whether a marker there would be written over the headline.
---@param at Place
---@return boolean
function news.covers(at)
  local pixel = headline and game:pixel_of(at)
  if not pixel then return false end
  local view = assert(input:mouse().view)
  local unit = 720 / math.min(view[1], view[2])
  local aside, below = (pixel[1] - view[1] / 2) * unit, pixel[2] * unit - headline_y()
  return math.abs(aside) < 300 and below > -45 and below < 90
end

---@param dt number
local function show_headline(dt)
  if not headline then return end
  headline.age = headline.age + dt
  local opacity = math.min(3 * headline.age, HEADLINE_SECONDS - headline.age)
  local y = headline_y()
  hud:text{text = headline.title, at = {anchor = "top", offset = {0, y}, pivot = "bottom"}, height = 42,
           color = headline.color, opacity = opacity, backing = 0.5}
  hud:text{text = headline.line, at = {anchor = "top", offset = {0, y + 3}}, height = 26, opacity = opacity,
           backing = 0.5}
  if headline.age > HEADLINE_SECONDS then headline = nil end
end

---@param dt number
function news.show(dt)
  show_headline(dt)
  if #floating == 0 then return end
  local view = assert(input:mouse().view)
  local unit = 720 / math.min(view[1], view[2]) -- the HUD's lengths in a pixel
  for _, words in ipairs(floating) do
    words.age = words.age + dt
    local pixel = game:pixel_of(words.at:go{0, 1.4 + words.age, 0})
    if pixel and math.abs(pixel[1] / view[1] - 0.5) < 0.45 and math.abs(pixel[2] / view[2] - 0.5) < 0.5 then
      hud:text{text = words.text, at = {offset = {pixel[1] * unit, pixel[2] * unit}, pivot = "centre"}, height = 24,
               color = "#ffe066", opacity = 2 * (FLOAT_SECONDS - words.age)}
    end
  end
  while floating[1] and floating[1].age > FLOAT_SECONDS do table.remove(floating, 1) end
end

return news
