#!/usr/bin/env bash
# Succeeds if the service in this container answers a GET with 200. The image has bash, but no curl.
# usage: ask.sh PATH
set -eu
prefix=${SERVER_SERVLET_CONTEXT_PATH:-${SERVER_SERVLET_CONTEXTPATH:-}}
exec 3<>"/dev/tcp/127.0.0.1/${SERVER_PORT:-8080}"
printf 'GET %s HTTP/1.0\r\n\r\n' "${prefix%/}$1" >&3
reply=$(cat <&3)
[[ $reply == "HTTP/1.1 200"* ]]
