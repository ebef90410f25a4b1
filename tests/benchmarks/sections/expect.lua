-- Has wrk count the answers that aren't a 200 with the text in its first argument.
local threads = {}

function setup(thread)
  table.insert(threads, thread)
end

function init(arguments)
  expected, wrong = arguments[1], 0
end

function response(status, headers, body)
  if status ~= 200 or not body:find(expected, 1, true) then
    wrong = wrong + 1
  end
end

function done()
  print("Wrong answers: " .. threads[1]:get("wrong"))
end
