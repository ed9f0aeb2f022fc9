# shellcheck shell=sh
# Each line of input lists the live processes, as "servers:others". The input ends when pgverdict does,
# however it dies, and what was listed last is then stopped.
trap '' INT TERM HUP
exec >/dev/null 2>&1
servers=
others=
while IFS=: read -r first second; do
  servers=$first
  others=$second
done
for pid in $servers; do kill -s QUIT "$pid"; done
for pid in $others; do kill -s TERM -- "-$pid" || kill -s TERM "$pid"; done
# One that is held takes that only once it runs again.
for pid in $others; do kill -s CONT -- "-$pid" || kill -s CONT "$pid"; done
for _ in 1 2 3 4 5 6 7 8; do
  left=
  for pid in $servers $others; do
    if kill -s 0 -- "-$pid" || kill -s 0 "$pid"; then left="$left $pid"; fi
  done
  [ -n "$left" ] || exit 0
  sleep 1
done
for pid in $left; do kill -s KILL -- "-$pid" || kill -s KILL "$pid"; done
