# shellcheck shell=sh disable=SC2154
# A gate's last request: run the teardown that set_up.sh left. If the gate is cut short, serve.sh runs it.

job=$root/jobs/$id
sh "$job/teardown"
status=$?
rm -f "$job/teardown"
exit "$status"
