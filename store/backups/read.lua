-- Reads the keys of one hash tag at one instant, as the JSON of a bundle's `keys`.
-- ARGV: how many bytes of each name are the prefix and the tag.
local function paired(flat)
  local fields = {}
  for i = 1, #flat, 2 do
    fields[flat[i]] = flat[i + 1]
  end
  return fields
end

local readers = {
  string = function(key) return redis.call('GET', key) end,
  list = function(key) return redis.call('LRANGE', key, 0, -1) end,
  set = function(key) return redis.call('SMEMBERS', key) end,
  hash = function(key) return paired(redis.call('HGETALL', key)) end,
  zset = function(key) return paired(redis.call('ZRANGE', key, 0, -1, 'WITHSCORES')) end,
  stream = function(key)
    local entries = {}
    for _, entry in ipairs(redis.call('XRANGE', key, '-', '+')) do
      entries[entry[1]] = paired(entry[2])
    end
    return entries
  end,
}

local found = {}
for _, key in ipairs(KEYS) do
  local type = redis.call('TYPE', key).ok
  if type ~= 'none' then
    local expires = redis.call('PEXPIRETIME', key)
    found[key:sub(ARGV[1] + 1)] = {
      type = type,
      value = readers[type](key),
      expires = expires > 0 and expires or nil,
    }
  end
end
return cjson.encode(found)
