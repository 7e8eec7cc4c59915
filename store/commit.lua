-- Saves a record with its log entries, outbox and reply, unless another writer came first.
-- KEYS: the record, the request's reply, then one list for each appended entry.
-- ARGV: loaded version, new version, format, data, reply, its lifetime, channel, then the entries.
if (redis.call('HGET', KEYS[1], 'version') or '0') ~= ARGV[1] then
  return 0
end
if ARGV[5] ~= '' and not redis.call('SET', KEYS[2], ARGV[5], 'NX', 'EX', ARGV[6]) then
  return 0
end
for i = 3, #KEYS do
  redis.call('RPUSH', KEYS[i], ARGV[i + 5])
end
if ARGV[2] ~= ARGV[1] then
  redis.call('HSET', KEYS[1], 'version', ARGV[2], 'format', ARGV[3], 'data', ARGV[4])
  redis.call('PUBLISH', ARGV[7], KEYS[1])
end
return 1
