-- The rules of the game. Change something and save this file while the game runs.
--
-- game.json puts ready behaviours on the gems ("pickup") and on the gate ("goal"). This script adds a clock, the
-- menus and a best time.

-- The lines outside any function run each time that the file is loaded.
game.pace.walk = 8 -- metres a second
game.pace.run = 11
hud.read_out = false

-- Whatever is in `state` lasts through a save, and through a change to this file.
state = {seconds = 0}

-- Once, at the start of a new game.
function start()
  -- The ground is flat and has no edge, but it is a planet: walk straight on, and you come back to where you began.
  -- So a ring of gems is just a straight line. This one starts at the player and is one lap long.
  local player, lap = assert(world:player()), world:surface():lap()
  for i = 1, 8 do
    world:spawn{
      at = player:to_world{0, 0.5, i * lap / 10}, -- right, up and forward
      prefab = "gem",
      color = "#ff6ebe",
      scripts = {{name = "pickup", parameters = {counter = "gems", announces = false}}},
    }
  end
end

-- Sixty times a second. The HUD is emptied each time, so fill it here.
---@param dt number The seconds that pass.
function update(dt)
  state.seconds = state.seconds + dt
  hud:text{text = string.format("%.1f s", state.seconds), at = {anchor = "top_right", offset = {-24, 48}}, height = 40}
end

-- The "pickup" behaviour sends this. Send events of your own with world:send and entity:send.
---@param item Entity
function on_pickup(item)
  if item:has_tag("bonus") then
    state.seconds = math.max(state.seconds - 4, 0)
    hud.message = "4 seconds off!"
  end
end

-- The "goal" behaviour sends this.
function on_win()
  local seconds = state.seconds
  local best = math.min(user_data:number("best_time") or seconds, seconds)
  user_data:set("best_time", best) -- it is there the next time that the game is run
  world:burst(assert(world:player()):offset{0, 2, 3}, {type = "sparks", scale = 2}, 200)
  wait(0.6) -- the game goes on meanwhile
  menu:open{
    title = "Round the world!",
    note = string.format("You took %.1f seconds. Your best is %.1f.", seconds, best),
    closable = false,
    items = {
      {label = "Play again", choose = function() game:restart() end},
      {label = "Quit", choose = function() game.finished = true end},
    },
  }
end

-- Once, when the window opens.
function on_open()
  menu:open{
    title = world:game_def().title,
    note = "Gather 8 gems and reach the gate. Golden stars take time off the clock, but mind the slimes.",
    footer = input:is_touched() and "" or "W A S D to walk, drag to look, Space to jump, Esc to pause",
    items = {
      {label = "Play", choose = function() menu:close() end},
      {label = "Settings", choose = function() menu:push_settings() end},
      {label = "Quit", choose = function() game.finished = true end},
    },
  }
end
