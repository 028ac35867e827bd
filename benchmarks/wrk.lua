-- Posts the lines of a file in turn, if one is given, and prints the totals as JSON.
local requests, turn = {}, 0

function init(args)
  if not args[1] then
    requests[1] = wrk.format("GET")
    return
  end
  for body in io.lines(args[1]) do
    table.insert(requests, wrk.format("POST", nil, { ["Content-Type"] = "application/json" }, body))
  end
end

function request()
  turn = turn % #requests + 1
  return requests[turn]
end

function done(summary, latency)
  local errors = summary.errors
  print(string.format('{"count": %d, "seconds": %f, "p99_ms": %f, "failed": %d}',
    summary.requests, summary.duration / 1e6, latency:percentile(99) / 1e3,
    errors.connect + errors.read + errors.write + errors.status + errors.timeout))
end
