#!/usr/bin/env bash
# Makes the AOT cache from a run that starts, answers and stops.
set -eu
java @jvm.options -XX:AOTMode=record -XX:AOTConfiguration=training.conf -jar word-ladder.jar &
service=$!
until bash ask.sh /actuator/health/readiness 2>/dev/null; do
  kill -0 $service
  sleep 1
done
bash ask.sh /ladder '{"begin": "cold", "target": "warm"}'
bash ask.sh /ladder '{"begin": "hit", "target": "hot", "words": ["hot"]}'
bash ask.sh '/ladder?begin=cold&target=warm'
kill $service
wait $service || [ $? = 143 ]
java @jvm.options -XX:AOTMode=create -XX:AOTConfiguration=training.conf -XX:AOTCache=word-ladder.aot \
  -Xlog:aot=error -jar word-ladder.jar
rm training.conf
chmod a+r word-ladder.aot
