-- The buttons, and how the watcher and the camera answer them.

local controls = {}

---Takes up the settings that the user has chosen.
function controls.apply_settings()
  game.camera.mouse_look = 0.04 + 0.3 * (user_data:number("look_speed") or 0.4)
  game.camera.inverts_look = user_data:number("inverts_look") == 1
end

function controls.set_up()
  input:bind("throw", {"mouse_left", "f", "pad_right_trigger"})
  input:bind("comet", {"q", "mouse_right", "pad_x"})
  input:bind("ride", {"e", "pad_y"})
  game.settings.controls = {
    {action = "forward", label = "Forward"},
    {action = "back", label = "Back"},
    {action = "left", label = "Left"},
    {action = "right", label = "Right"},
    {action = "jump", label = "Jump"},
    {action = "throw", label = "Ember"},
    {action = "comet", label = "Comet"},
    {action = "ride", label = "Cart"},
  }
  game.pace.walk, game.pace.run = 6.5, 6.5 -- there is no time to stroll
  game.has_tools = false
  hud.read_out = false
  controls.apply_settings()
end

---Whether the view is as tall and narrow as a phone's.
---@return boolean
function controls.is_upright()
  local view = assert(input:mouse().view)
  return view[2] > 1.3 * view[1]
end

---@type boolean?
local was_upright

---The field of view is from top to bottom, so an upright one needs more of it to show what is at each side.
---@param fov number The scene's, in degrees.
function controls.fit_view(fov)
  if controls.is_upright() == was_upright then return end
  was_upright = controls.is_upright()
  world:set_camera{fov = was_upright and fov + 24 or fov}
end

function controls.hold_cursor()
  local is_free = input:is_touched() or user_data:number("drags_to_look") == 1
  game.window.cursor = is_free and "normal" or "captured"
end

---@type table<string, string>
local touch_names = {throw = "Ember", comet = "Comet", ride = "Cart"}
---@type table<string, string>
local clicks = {throw = " or click", comet = " or right click"}

---What to press, for a hint.
---@param action string
---@return string
function controls.name(action)
  if input:is_touched() then return "[" .. touch_names[action] .. "]" end
  return "[" .. input:label(action) .. (clicks[action] or "") .. "]"
end

return controls
