#!/usr/bin/env bash
# Succeeds if the service in this container answers 200. The image has bash, but no curl.
# usage: ask.sh PATH [JSON to post]
set -eu
body=${2-}
method=GET
[ -z "$body" ] || method=POST
prefix=${SERVER_SERVLET_CONTEXT_PATH:-${SERVER_SERVLET_CONTEXTPATH:-}}
exec 3<>"/dev/tcp/127.0.0.1/${SERVER_PORT:-8080}"
printf '%s %s HTTP/1.0\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n%s' \
  "$method" "${prefix%/}$1" "${#body}" "$body" >&3
reply=$(cat <&3)
[[ $reply == "HTTP/1.1 200"* ]]
