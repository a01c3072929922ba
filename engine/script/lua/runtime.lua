-- Knows which scripts a world has, and calls them. The engine calls the functions of the table that this returns.
--
-- All the work waits in one queue, and a job leaves it only once it is done. So an error loses nothing: once the
-- script is mended, the same job is tried again.

---@type table<string, any>
local native = ...

-- Scripts share these tables, and could change them.
local scene, exists, menu, game = world, native.Entity.exists, menu, game
local assert, error, ipairs, next, pairs, rawget, rawset = assert, error, ipairs, next, pairs, rawget, rawset
local getmetatable, setmetatable = getmetatable, setmetatable
local pcall, select, tostring, type = pcall, select, tostring, type
local concat, pack, unpack, format = table.concat, table.pack, table.unpack, string.format
local create, status, yield, running_thread = coroutine.create, coroutine.status, coroutine.yield, coroutine.running
local shared, vector = _G, vector

---@alias Owner Entity|World

---One script on one entity, or on the scene.
---@class Instance
---@field owner Owner
---@field name string
---@field key string Its name in a save.
---@field given string Its parameters, as JSON.
---@field globals table
---@field phase "new"|"loading"|"loaded"|"started"
---@field saved? {state: table, cleared: any[]?}
---@field kept? table The state that a load is to go on with.
---@field defaults table The state that it declared.
---@field backup? table Its globals, while a reload might yet fail.
---@field is_stale? boolean
---@field is_removed? boolean
---@field turn? integer Its place in the Round.

---The scripts that are due an update, in order. The engine's loop reads these lists, and no Instance.
---@class Round
---@field order Instance[]
---@field globals (table|false)[] False for one that has not started, or has been removed.
---@field entities (Entity|false)[]

---@class Sequence
---@field thread thread
---@field instance Instance?
---@field due number

local runtime = {}

---@type table<Owner, Instance[]>
local instances_of = {}
---@type Instance[]
local order = {}
---@type fun()[]
local jobs = {}
local next_job, last_job = 1, 0
---@type Round
local round = {order = order, globals = {}, entities = {}}
local is_mid_round = false
---Holds the turn that the round has reached.
---@type integer[]
local reached = {1}
---@type "job"|"update"|nil
local at_work
---@type Sequence[]
local waiting = {}
local clock = 0
---@type Instance|"whose turn it is"|nil, Sequence?
local running, running_sequence
---@type table<string, function>, table<string, any>, table<string, boolean>
local compiled, modules, is_module = {}, {}, {}
local has_taken_stock, is_out_of_order = false, false

---@param job fun()
local function enqueue(job)
  last_job = last_job + 1
  jobs[last_job] = job
end

---@param owner Owner
---@return Entity?
local function as_entity(owner)
  return owner ~= scene and owner --[[@as Entity]] or nil
end

---@param instance Instance
---@return boolean
local function is_live(instance)
  return not instance.is_removed and (instance.owner == scene or exists(instance.owner))
end

---@return Instance?
local function running_instance()
  if running == "whose turn it is" then return round.order[reached[1]] end
  return running --[[@as Instance?]]
end

-- Sequences: every callback but update runs in one, so that it can wait.

local restorer = {__close = function(outer) running, running_sequence = outer[1], outer[2] end}

---@param paused Sequence
local function resume(paused)
  local _ <close> = setmetatable({running, running_sequence}, restorer)
  running, running_sequence = paused.instance, paused
  paused.due = clock
  if native.resume(paused.thread) then waiting[#waiting + 1] = paused end
end

---@param instance Instance?
---@param steps function
---@param ... any
---@return any result Nil if it waited.
local function call(instance, steps, ...)
  local arguments, result = pack(...), nil
  local thread = create(function() result = steps(unpack(arguments, 1, arguments.n)) end)
  resume({thread = thread, instance = instance, due = clock})
  return result
end

---@param seconds number?
local function wait(seconds)
  seconds = seconds or 0
  if type(seconds) ~= "number" or seconds ~= seconds then
    error(format("wait: found %s; expected a number of seconds", tostring(seconds)), 0)
  end
  if not running_sequence or running_sequence.thread ~= running_thread() then
    error("wait: only a callback other than update can wait. Elsewhere, use sequence(function() ... end)", 0)
  end
  running_sequence.due = clock + seconds
  yield()
end

---@param duration number
function runtime.pass_time(duration)
  clock = clock + duration
  local all = waiting
  waiting = {}
  for _, paused in ipairs(all) do
    if paused.due > clock + 1e-6 then
      waiting[#waiting + 1] = paused
    else
      enqueue(function()
        local is_wanted = not paused.instance or is_live(paused.instance)
        if is_wanted and status(paused.thread) == "suspended" then resume(paused) end
      end)
    end
  end
end

-- Loading. A script's `parameters` and `state` are filled in as it declares them.

---@param name string
---@return function
local function compile(name)
  compiled[name] = compiled[name] or native.compile(name)
  return compiled[name]
end

---@param instance Instance
---@param declared table
---@return table
local function with_parameters(instance, declared)
  local given = native.decode(instance.given) or {}
  if type(given) ~= "table" then error(format("%s: parameters: expected names and values", instance.name), 0) end
  for key, value in pairs(given) do
    local usual = declared[key]
    if usual == nil then
      local known = {}
      for name in pairs(declared) do known[#known + 1] = tostring(name) end
      local hint = native.suggestion(tostring(key), known)
      if hint == "" then hint = #known > 0 and ". It has " .. concat(known, ", ") or ". It declares none" end
      error(format('%s has no parameter "%s"%s', instance.name, tostring(key), hint), 0)
    end
    local is_vector = getmetatable(usual) == "Vector"
    if usual ~= false and (type(value) ~= type(usual) or (is_vector and #value ~= 3)) then
      local expected = is_vector and "three numbers" or "a " .. type(usual)
      error(format("%s: parameters.%s: found a %s; expected %s", instance.name, key, type(value), expected), 0)
    end
    if is_vector then value = vector(unpack(value)) end
    declared[key] = value
  end
  return declared
end

---Those that it declared and has since set to nil.
---@param instance Instance
---@param state table
---@return any[]?
local function cleared_keys(instance, state)
  local cleared = {}
  for key in next, instance.defaults do
    if rawget(state, key) == nil then cleared[#cleared + 1] = key end
  end
  return cleared[1] ~= nil and cleared or nil
end

---@param instance Instance
---@param declared table
---@return table
local function with_state(instance, declared)
  local kept, known = instance.kept, instance.defaults
  instance.defaults = {}
  for key, value in next, declared do
    instance.defaults[key] = true
    if kept and not known[key] and rawget(kept, key) == nil then rawset(kept, key, value) end
  end
  instance.kept = kept or declared
  return instance.kept
end

---@param globals table
---@param key any
---@param value any
local function declare(globals, key, value)
  local instance = (key == "parameters" or key == "state") and running_instance()
  if instance and instance.globals == globals and (instance.phase == "loading" or instance.backup) then
    if type(value) ~= "table" then error(format("%s: found a %s; expected a table", key, type(value)), 0) end
    value = (key == "state" and with_state or with_parameters)(instance, value)
  end
  rawset(globals, key, value)
end

local globals_metatable = {__index = shared, __newindex = declare, __metatable = false}

---@type table<string, string>
local slips = {Start = "start", on_start = "start", Update = "update", on_update = "update"}
---@type table<string, boolean>
local is_warned = {}

---@param instance Instance
local function warn_of_slips(instance)
  if is_warned[instance.name] then return end
  is_warned[instance.name] = true
  for slip, meant in pairs(slips) do
    if rawget(instance.globals, slip) and not rawget(instance.globals, meant) then
      native.print(format('%s: warning: the engine never calls "%s"; did you mean "%s"?', instance.name, slip, meant))
    end
  end
  if rawget(instance.globals, "state") ~= nil then return end
  for _, value in next, instance.globals do
    if type(value) == "function" and native.has_local_table(value, "state") then
      native.print(format('%s: warning: saves do not keep a local "state"; leave out the word "local"', instance.name))
      return
    end
  end
end

---@param instance Instance
local function run_file(instance)
  local globals = instance.globals
  local _ <close> = setmetatable({running, running_sequence}, restorer)
  running, running_sequence = instance, nil
  compile(instance.name)(globals)
  warn_of_slips(instance)
  if rawget(globals, "parameters") == nil then globals.parameters = {} end
  if rawget(globals, "state") == nil then globals.state = {} end
end

---@param instance Instance
local function load_first(instance)
  local saved = instance.saved
  instance.phase, instance.globals = "loading", setmetatable({self = as_entity(instance.owner)}, globals_metatable)
  instance.kept, instance.defaults = saved and saved.state, {}
  for _, key in ipairs(saved and saved.cleared or {}) do instance.defaults[key] = true end
  run_file(instance)
  instance.phase = "loaded"
end

---Puts back the globals that a failed reload has half replaced.
---@param instance Instance
local function recover(instance)
  if not instance.backup then return end
  for key in pairs(instance.globals) do instance.globals[key] = nil end
  for key, value in pairs(instance.backup) do rawset(instance.globals, key, value) end
  instance.backup = nil
end

---Its other globals last, unless the file sets them.
---@param instance Instance
local function load_again(instance)
  recover(instance)
  compile(instance.name)
  local globals, backup = instance.globals, {}
  local state = rawget(globals, "state")
  for key, value in pairs(globals) do
    backup[key] = value
    local is_callback = key == "start" or key == "update" or (type(key) == "string" and key:sub(1, 3) == "on_")
    if is_callback or key == "state" or key == "parameters" then globals[key] = nil end
  end
  instance.backup, instance.kept = backup, type(state) == "table" and state or nil
  run_file(instance)
  instance.backup, instance.is_stale = nil, false
  for key, value in pairs(globals) do
    if type(value) == "function" and type(backup[key]) == "function" then native.carry_locals(backup[key], value) end
  end
end

---@param instance Instance
local function begin(instance)
  instance.phase, is_out_of_order = "started", true
  local callback = rawget(instance.globals, instance.saved and "on_resume" or "start")
  if callback then call(instance, callback) end
end

local is_only_loading = false

---All are loaded before any starts.
---@param instances Instance[]
local function enqueue_beginnings(instances)
  for _, instance in ipairs(instances) do
    enqueue(function()
      if is_live(instance) and (instance.phase == "new" or instance.phase == "loading") then load_first(instance) end
    end)
  end
  for _, instance in ipairs(is_only_loading and {} or instances) do
    local is_mine = false
    enqueue(function()
      is_mine = is_mine or instance.phase == "loaded"
      if is_mine and is_live(instance) then begin(instance) end
    end)
  end
end

---@param instance Instance
local function enqueue_reload(instance)
  instance.is_stale = true
  enqueue(function()
    if instance.is_stale and is_live(instance) and instance.phase == "started" then load_again(instance) end
  end)
end

-- Keeping up with the world's lists of scripts.

---@param owner Owner
---@return table<string, table>
local function saved_states(owner)
  local memory = not has_taken_stock and native.memory_of(as_entity(owner)) or {}
  memory = owner == scene and (memory.scripts or {}) or memory
  for _, saved in pairs(memory) do
    assert(type(saved) == "table" and type(saved.state) == "table", "script_state: expected what a save writes")
  end
  return memory
end

---@param owner Owner
---@param added Instance[]
local function reconcile(owner, added)
  local old, new, uses, saved = {}, {}, {}, saved_states(owner)
  for _, instance in ipairs(instances_of[owner] or {}) do
    old[instance.key], instance.is_removed = instance, true
  end
  for i, def in ipairs(native.scripts_of(as_entity(owner))) do
    local name, given = def[1], def[2]
    uses[name] = (uses[name] or 0) + 1
    local key = uses[name] == 1 and name or format("%s %d", name, uses[name])
    local instance = old[key]
    if not instance then
      instance = {owner = owner, name = name, key = key, given = given, phase = "new", saved = saved[key], globals = {},
                  defaults = {}}
      added[#added + 1] = instance
    elseif instance.given ~= given then
      instance.given = given
      enqueue_reload(instance)
    end
    new[i], instance.is_removed = instance, false
  end
  for _, instance in ipairs(instances_of[owner] or {}) do
    if instance.is_removed and round.order[instance.turn] == instance then round.globals[instance.turn] = false end
  end
  instances_of[owner] = new
end

function runtime.take_stock()
  local changed = native.take_changes()
  if not has_taken_stock then changed = native.scripted() end
  if not changed then return end
  local added = {}
  reconcile(scene, added)
  for _, entity in ipairs(changed) do reconcile(entity, added) end
  has_taken_stock, is_out_of_order = true, true
  enqueue_beginnings(added)
end

---The scene's script comes first, and then those of the entities as they were spawned.
---@return Instance[]
local function in_order()
  if not is_out_of_order then return order end
  local living = {[scene] = instances_of[scene]}
  order = {instances_of[scene][1]}
  for _, entity in ipairs(native.scripted()) do
    living[entity] = instances_of[entity]
    for _, instance in ipairs(living[entity] or {}) do order[#order + 1] = instance end
  end
  instances_of, is_out_of_order = living, false
  return order
end

---They are made ready first, since one may be wanted as soon as it is spawned.
---@param owner Owner
---@param call_name string
---@return Instance[]
local function ready_instances(owner, call_name)
  if owner ~= scene and getmetatable(owner) ~= "Entity" then
    error(call_name .. ": it is a method, so call it with a colon, and not with a dot", 0)
  end
  if owner ~= scene and not exists(owner) then
    error(call_name .. ": found an entity that has been destroyed; expected a living one", 0)
  end
  runtime.take_stock()
  local instances = instances_of[owner] or {}
  for _, instance in ipairs(instances) do
    if instance.phase == "new" then load_first(instance) end
  end
  for _, instance in ipairs(is_only_loading and {} or instances) do
    if instance.phase == "loaded" and is_live(instance) then begin(instance) end
  end
  return instances
end

-- The parts of a step.

---@return MenuPage
local function pause_page()
  return {title = "Paused", items = {
    {label = "Go on", choose = function() menu:close() end},
    {label = "Settings", choose = function() menu:push_settings() end},
    {label = "Start again", choose = function() game:restart() end},
    {label = "Quit", choose = function() game.finished = true end},
  }}
end

function runtime.settle()
  if not has_taken_stock and native.wants_pause_page() then menu:set_pause_page(pause_page) end
  runtime.take_stock()
  while next_job <= last_job do
    at_work = "job"
    jobs[next_job]()
    at_work = nil
    jobs[next_job], next_job = nil, next_job + 1
    runtime.take_stock()
  end
  next_job, last_job = 1, 0
end

function runtime.load_only()
  is_only_loading = true
  runtime.settle()
end

local function begin_round()
  is_mid_round, reached[1] = true, 1
  if round.order == in_order() then return end
  round = {order = order, globals = {}, entities = {}}
  for turn, instance in ipairs(order) do
    instance.turn = turn
    round.globals[turn] = instance.phase == "started" and instance.globals
    round.entities[turn] = as_entity(instance.owner) or false
  end
end

---@param dt number
function runtime.update(dt)
  if not is_mid_round then begin_round() end
  at_work, running, running_sequence = "update", "whose turn it is", nil
  native.run_updates(round.globals, round.entities, reached, dt)
  at_work, running, reached[1] = nil, nil, #round.order + 1
  runtime.settle()
  is_mid_round = false
end

---@param entity Entity? Nil for the scene.
---@param name string
---@return boolean
function runtime.listens(entity, name)
  for _, instance in ipairs(instances_of[entity or scene] or {}) do
    if rawget(instance.globals, name) then return true end
  end
  return false
end

local tells_of_the_destroyed = {on_leave = true, on_part = true}

---@param entity Entity? Nil for the scene.
---@param name string
---@param ... any
function runtime.post(entity, name, ...)
  local arguments = pack(...)
  local function is_still_true()
    for i = 1, tells_of_the_destroyed[name] and 0 or arguments.n do
      if getmetatable(arguments[i]) == "Entity" and not exists(arguments[i]) then return false end
    end
    return true
  end
  for _, instance in ipairs(instances_of[entity or scene] or {}) do
    if rawget(instance.globals, name) then
      enqueue(function()
        local callback = rawget(instance.globals, name)
        if callback and instance.phase == "started" and is_live(instance) and is_still_true() then
          call(instance, callback, unpack(arguments, 1, arguments.n))
        end
      end)
    end
  end
end

function runtime.open()
  runtime.post(nil, "on_open")
  runtime.settle()
end

---For a row of a menu.
---@param callback function
---@param ... any
function runtime.choose(callback, ...)
  call(nil, callback, ...)
end

-- Live work.

---@return Entity?
function runtime.take_culprit()
  local culprit = running_instance()
  running, running_sequence = nil, nil
  return culprit and as_entity(culprit.owner)
end

function runtime.skip()
  for _, instance in ipairs(has_taken_stock and in_order() or {}) do recover(instance) end
  if at_work == "job" then jobs[next_job], next_job = nil, next_job + 1 end
  if at_work == "update" then reached[1] = reached[1] + 1 end
  at_work = nil
end

---@param names string[] Those whose files have changed.
function runtime.reload(names)
  local failed_work, is_changed, is_all = at_work, {}, false
  at_work = nil
  for _, name in ipairs(names) do
    is_changed[name], compiled[name], is_warned[name] = true, nil, nil
    is_all = is_all or is_module[name] == true
  end
  if is_all then modules = {} end
  local unloaded = {}
  for _, instance in ipairs(in_order()) do
    if is_all or is_changed[instance.name] then
      instance.is_stale = instance.phase == "started"
      if not instance.is_stale then unloaded[#unloaded + 1] = instance end
    end
  end
  enqueue_beginnings(unloaded)
  for _, instance in ipairs(in_order()) do
    if instance.is_stale and is_live(instance) then load_again(instance) end
  end
  at_work = failed_work
end

---@param value any
---@param depth integer How many more levels of tables to show.
---@return string
local function describe(value, depth)
  if type(value) == "string" then return format("%q", value) end
  if type(value) ~= "table" or getmetatable(value) then return tostring(value) end
  if depth == 0 and next(value) ~= nil then return "{...}" end
  local most_parts <const> = 50
  local parts = {}
  for key, member in pairs(value) do
    local label = key == #parts + 1 and "" or format("%s = ", type(key) == "string" and key or describe(key, 0))
    parts[#parts + 1] = #parts < most_parts and label .. describe(member, depth - 1) or "..."
    if #parts > most_parts then break end
  end
  return "{" .. concat(parts, ", ") .. "}"
end

local console_globals = setmetatable({}, {__index = shared})

---@param line string
---@return string
function runtime.evaluate(line)
  local is_expression, chunk = pcall(native.compile_line, "return " .. line)
  if not is_expression then chunk = native.compile_line(line) end
  local instance = instances_of[scene] and instances_of[scene][1]
  local globals = instance and instance.globals or console_globals
  local results = call(nil, function() return pack(chunk(globals)) end) or {n = 0}
  for i = 1, results.n do results[i] = describe(results[i], 3) end
  return concat(results, ", ", 1, results.n)
end

-- Saves.

---@param entity Entity? Nil for the scene.
---@return table<string, table>
function runtime.memory_of(entity)
  local memory = {}
  for _, instance in ipairs(instances_of[entity or scene] or {}) do
    local state = rawget(instance.backup or instance.globals, "state")
    if type(state) ~= "table" then state = {} end
    memory[instance.key] = instance.phase == "started" and {state = state, cleared = cleared_keys(instance, state)}
        or instance.saved
  end
  return memory
end

-- What scripts get from here. bind_runtime.cpp describes each.

---@param owner Owner
---@param event string
---@param ... any
---@return any
local function send(owner, event, ...)
  local instances = ready_instances(owner, "send")
  if type(event) ~= "string" then error(format("send: found a %s; expected an event's name", type(event)), 0) end
  local answer, is_heard = nil, false
  for _, instance in ipairs(instances) do
    local callback = rawget(instance.globals, "on_" .. event)
    if callback and is_live(instance) then
      local result = call(instance, callback, ...)
      if answer == nil then answer = result end
      is_heard = true
    end
  end
  if answer == nil then return is_heard end
  return answer
end

---@param owner Owner
---@param name string?
---@return table?
local function script(owner, name)
  for _, instance in ipairs(ready_instances(owner, "script")) do
    if name == nil or instance.name == name then return instance.globals end
  end
  return nil
end

for _, class in ipairs{native.Entity, native.World} do
  class.send, class.script = native.as_c_function(send), native.as_c_function(script)
end
rawset(shared, "wait", wait)

---@param condition fun(): any
rawset(shared, "wait_until", function(condition)
  while not condition() do wait() end
end)

---@param steps function
---@param ... any
rawset(shared, "sequence", function(steps, ...)
  if type(steps) ~= "function" then error(format("sequence: found a %s; expected a function", type(steps)), 0) end
  call(running_instance(), steps, ...)
end)

---@param ... any
rawset(shared, "print", function(...)
  local words = {...}
  for i = 1, select("#", ...) do words[i] = tostring(words[i]) end
  native.print(concat(words, "\t"))
end)

local being_required = {}

---@param module string
---@return any
rawset(shared, "require", function(module)
  local name = native.module_script(module)
  is_module[name] = true
  if modules[name] == nil then
    -- A thread that has failed may have left its mark.
    local loader = being_required[name]
    if loader and status(loader) ~= "dead" then error(format("require: %s needs itself", name), 0) end
    being_required[name] = running_thread()
    local _ <close> = setmetatable({}, {__close = function() being_required[name] = nil end})
    local result = compile(name)(setmetatable({}, {__index = shared}))
    modules[name] = result == nil or result
  end
  return modules[name]
end)

return runtime
