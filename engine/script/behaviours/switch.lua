-- A plate that works doors, platforms and spawners. Each target gets `on_switch(is_on)`.

local common = require("antipode.common")

parameters = {
  target = "",     -- An entity's name, or a tag. In a prefab, the other members are tried first.
  mode = "once",   -- It stays on. With "hold" it is on while it is pressed, and with "toggle" each press changes it.
  by = "anyone",   -- Or "player", or a tag.
  on_color = "#7ce07a",
  sound = "click", -- Or a file, or "" for none.
}

state = {is_on = false, is_pressed = false}

if parameters.mode ~= "once" and parameters.mode ~= "hold" and parameters.mode ~= "toggle" then
  error(string.format('mode: found "%s"; expected "once", "hold" or "toggle"', parameters.mode))
end

function start()
  if #common.all_called(parameters.target, self) == 0 then
    error(string.format('target: found "%s"; expected the name or the tag of an entity', parameters.target))
  end
  common.make_trigger(self)
  state.off_color = self:get("color")
end

function on_enter()
  local was_pressed = state.is_pressed
  state.is_pressed = common.is_visited(self, parameters.by)
  if state.is_pressed == was_pressed or not (state.is_pressed or parameters.mode == "hold") then return end
  if parameters.mode == "once" and state.is_on then return end
  state.is_on = not state.is_on
  self:set("color", state.is_on and parameters.on_color or state.off_color)
  common.play(parameters.sound, self)
  for _, target in ipairs(common.all_called(parameters.target, self)) do
    if target:exists() then target:send("switch", state.is_on) end
  end
end

on_leave = on_enter
