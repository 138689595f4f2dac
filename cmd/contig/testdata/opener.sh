#!/bin/sh
# Stands where the system looks for a browser, and reports the page asked for.
echo "$1" >"$OPENED"
