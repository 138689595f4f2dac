#!/bin/sh
# Stands where the system has caffeinate or systemd-inhibit: it runs the command that follows
# the options, and a file exists for as long as the computer would be kept awake.
while [ "${1#-}" != "$1" ]; do shift; done
touch "$AWAKE"
"$@"
rm "$AWAKE"
