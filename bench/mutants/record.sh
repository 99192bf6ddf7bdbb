# Usage: sh record.sh COMMAND…
# Runs a program, and keeps the input, output and status of run N as N.in, N.out and N.status in the current folder.
# A run that was stopped leaves no status.
read -r run <count
run=$((run + 1))
echo "$run" >count
cat >"$run.in"
{
  "$@" <"$run.in"
  echo "$?" >"$run.status"
} | tee "$run.out"
read -r status <"$run.status"
[ "$status" -le 128 ] || kill -s "$(kill -l "$status")" $$
exit "$status"
