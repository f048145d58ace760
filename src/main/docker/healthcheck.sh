#!/usr/bin/env bash
# Succeeds if the service in this container is ready. The service writes where to ask. The image has no curl.
set -eu
read -r way host port path </tmp/word-ladder.probe
request="GET $path HTTP/1.0"$'\r\n\r\n'
if [ "$way" = https ]; then
  # The certificate is not checked, since it names the public host and not this address.
  [[ $host != *:* ]] || host="[$host]"
  reply=$(printf %s "$request" | openssl s_client -quiet -connect "$host:$port" 2>/dev/null) || true
else
  exec 3<>"/dev/tcp/$host/$port"
  [ "$way" = http ] || exit 0
  printf %s "$request" >&3
  reply=$(cat <&3)
fi
[[ $reply == "HTTP/1.1 200"* ]]
