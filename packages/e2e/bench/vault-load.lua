-- For wrk, with one connection a thread. Each thread is one account, given as a cookie, and makes the requests of a sync.
local threads = {}

function setup(thread)
  table.insert(threads, thread)
  thread:set("index", #threads)
end

function init(args)
  kind, head, headHash, envelope = args[1], args[2], args[3], args[4]
  revision = tonumber(args[3 + index * 2])
  headers = { ["cookie"] = args[4 + index * 2], ["content-type"] = "application/json" }
  refused = 0
end

local function uuid(number)
  return string.format("00000000-0000-4000-8000-%012d", number)
end

function request()
  if kind == "read" then
    return wrk.format("GET", "/api/vault?since=" .. (revision - 1), { ["cookie"] = headers["cookie"] })
  end
  return wrk.format("POST", "/api/vault", headers, string.format(
    '{"writeId":"%s","baseRevision":%d,"baseHead":"%s","head":"%s","records":[{"id":"%s","envelope":"%s"}]}',
    uuid(revision), revision, headHash, head, uuid(revision % 1000), envelope))
end

function response(status)
  if status ~= 200 then
    refused = refused + 1
  elseif kind == "write" then
    revision = revision + 1
  end
end

function done(summary, latency)
  local failures = summary.errors.connect + summary.errors.read + summary.errors.write + summary.errors.timeout
  for _, thread in ipairs(threads) do failures = failures + thread:get("refused") end
  io.write(string.format('RESULT {"requests":%d,"seconds":%f,"p50":%f,"p99":%f,"failures":%d}\n',
    summary.requests, summary.duration / 1e6, latency:percentile(50) / 1000, latency:percentile(99) / 1000, failures))
end
