-- Reads lines of KIND NAME, and adds to each what the Lua module knows of that name. Usage: luajit describe.lua FOLDER
local ffi = require("ffi")
local plat = require("plat")(arg[1])

---@param kind string
---@param name string
---@return string|integer|nil
local function describe(kind, name)
    if kind == "struct" then
        return ffi.sizeof(name)
    end
    if kind == "member" then
        return ffi.offsetof(name:match("(.*)%.(.*)"))
    end
    local value = plat[name:sub(#"plat_" + 1)]
    if kind == "call" then
        return type(value) == "cdata" and "found" or "missing"
    end
    return kind == "string" and value or string.format("%.10g", value)
end

for line in io.lines() do
    print(line .. " " .. describe(line:match("(%S+) (%S+)")))
end
