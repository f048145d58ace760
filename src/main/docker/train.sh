#!/usr/bin/env bash
# Makes the AOT cache from a run that starts, answers many requests and stops. The cache holds the classes that the
# run loaded and the profiles of its hot methods, so a new replica starts sooner and is compiled sooner.
set -eu
readonly rounds=12000
readonly words=(cold warm head tail black white stone money sleep dream winter summer better carpet)

post() {
  printf 'POST %s HTTP/1.1\r\nHost: a\r\nAccept: */*\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n%s' \
    "$1" "${#2}" "$2"
}

get() {
  printf 'GET %s HTTP/1.1\r\nHost: a\r\n%b\r\n' "$1" "${2-}"
}

requests() {
  for ((round = 0; round < rounds; round++)); do
    for ((i = 0; i < ${#words[@]}; i += 2)); do
      ends="\"begin\": \"${words[i]}\", \"target\": \"${words[i + 1]}\""
      post /ladder "{$ends}"
    done
    i=$((round * 2 % ${#words[@]}))
    ends="\"begin\": \"${words[i]}\", \"target\": \"${words[i + 1]}\""
    get "/ladder?begin=${words[i]}&target=${words[i + 1]}&prefer=common"
    post /ladder/check "{$ends, \"dictionary\": \"en-us\", \"maxRarity\": 4, \"path\": [\"${words[i]}\"]}"
    post /ladder '{"begin": "hit", "target": "cog", "words": ["hot", "dot", "dog", "lot", "log", "cog"]}'
  done
  get '/puzzles?dictionary=en-us&seed=training'
  get /dictionaries/en/puzzle
  get /actuator/prometheus 'Connection: close\r\n'
}

java @jvm.options -XX:AOTMode=record -XX:AOTConfiguration=training.conf -jar word-ladder.jar &
service=$!
until bash healthcheck.sh 2>/dev/null; do
  kill -0 $service
  sleep 1
done
# All requests go down one connection, while its replies are counted.
exec 3<>"/dev/tcp/127.0.0.1/${SERVER_PORT:-8080}"
requests >&3 &
answered=$(grep -ac 'HTTP/1.1 200' <&3)
kill $service
wait $service || [ $? = 143 ]
[ "$answered" = "$(requests | grep -c ' HTTP/1.1')" ]

java @jvm.options -XX:AOTMode=create -XX:AOTConfiguration=training.conf -XX:AOTCache=word-ladder.aot \
  -Xlog:aot=error -jar word-ladder.jar
rm training.conf /tmp/word-ladder.probe
chmod a+r word-ladder.aot
