# The replies that the OpenAPI document shows: to each operation's first example, and one for each error status.
getLadder:
  found: true
  steps: 4
  path: ["cold", "cord", "card", "ward", "warm"]
  dictionary: "en"
  rareWords: []
findLadder:
  {"found": true, "steps": 4, "path": ["hit", "hot", "dot", "dog", "cog"]}
findAll:
  found: true
  steps: 4
  count: "2"
  ladders: [["hit", "hot", "dot", "dog", "cog"], ["hit", "hot", "lot", "log", "cog"]]
findBatch:
  results:
    - {"found": true, "steps": 4, "path": ["cold", "cord", "card", "ward", "warm"], "dictionary": "en", "rareWords": []}
    - {"found": true, "steps": 6, "path": ["ape", "aye", "rye", "rue", "run", "ran", "man"], "dictionary": "en", "rareWords": []}
checkPath:
  valid: true
  solved: false
  steps: 1
  shortestSteps: 4
  remainingSteps: 3
  hints: ["mint"]
  hint: "mint"
explain:
  runs:
    - {"algorithm": "bfs", "finished": true, "found": true, "steps": 4, "path": ["hit", "hot", "dot", "dog", "cog"], "wordsExpanded": 6}
    - {"algorithm": "bidirectional-bfs", "finished": true, "found": true, "steps": 4, "path": ["hit", "hot", "dot", "dog", "cog"], "wordsExpanded": 4}
    - {"algorithm": "backtracking-dfs", "finished": true, "found": true, "steps": 4, "path": ["hit", "hot", "dot", "dog", "cog"], "wordsExpanded": 16}
    - {"algorithm": "iterative-dfs", "finished": true, "found": true, "steps": 4, "path": ["hit", "hot", "dot", "dog", "cog"], "wordsExpanded": 9}
  levels: [["hit"], ["hot"], ["dot", "lot"], ["dog", "log"], ["cog"]]
findGraph:
  found: true
  steps: 4
  levels: [["hit"], ["hot"], ["dot", "lot"], ["dog", "log"], ["cog"]]
  edges:
    - {"from": "dog", "to": "cog"}
    - {"from": "dot", "to": "dog"}
    - {"from": "hit", "to": "hot"}
    - {"from": "hot", "to": "dot"}
    - {"from": "hot", "to": "lot"}
    - {"from": "log", "to": "cog"}
    - {"from": "lot", "to": "log"}
getPicture: |
  <svg xmlns="http://www.w3.org/2000/svg" role="img" width="554" height="186" viewBox="0 0 554 186">
  <title>cold to warm in 4 steps</title>
  <style>
  text{font:16px ui-monospace,Menlo,Consolas,"DejaVu Sans Mono",monospace;fill:#1f2328;white-space:pre}
  g text{text-anchor:middle}
  tspan{fill:#c2410c;font-weight:bold;text-decoration:underline}
  rect{fill:#fff;stroke:#aab2bb}
  path{fill:none;stroke:#aab2bb;stroke-width:1.2}
  .picked rect{fill:#dbeafe;stroke:#1d4ed8;stroke-width:2}
  path.picked{stroke:#1d4ed8;stroke-width:3}
  </style>
  <rect x="0.5" y="0.5" width="553" height="185" rx="10"/>
  <text x="20" y="34">cold to warm in 4 steps</text>
  <path d="M82 116C107 116 107 96 133 96"/>
  <path d="M82 116C107 116 107 136 133 136"/>
  <path d="M195 96C220 96 220 76 246 76"/>
  <path d="M195 96C220 96 220 116 246 116"/>
  <path d="M195 96C220 96 220 156 246 156"/>
  <path d="M195 136C220 136 220 156 246 156"/>
  <path d="M308 76C333 76 333 96 359 96"/>
  <path d="M308 156C333 156 333 96 359 96"/>
  <path d="M308 116C333 116 333 136 359 136"/>
  <path d="M308 156C333 156 333 136 359 136"/>
  <path d="M421 96C446 96 446 116 472 116"/>
  <path d="M421 136C446 136 446 116 472 116"/>
  <g class="picked"><rect x="20" y="101" width="62" height="30" rx="7"/><text x="51" y="121">cold</text></g>
  <path class="picked" d="M82 116C107 116 107 96 133 96"/>
  <g class="picked"><rect x="133" y="81" width="62" height="30" rx="7"/><text x="164" y="101">co<tspan>r</tspan>d</text></g>
  <g><rect x="133" y="121" width="62" height="30" rx="7"/><text x="164" y="141"><tspan>w</tspan>old</text></g>
  <path class="picked" d="M195 96C220 96 220 76 246 76"/>
  <g class="picked"><rect x="246" y="61" width="62" height="30" rx="7"/><text x="277" y="81">c<tspan>a</tspan>rd</text></g>
  <g><rect x="246" y="101" width="62" height="30" rx="7"/><text x="277" y="121">cor<tspan>m</tspan></text></g>
  <g><rect x="246" y="141" width="62" height="30" rx="7"/><text x="277" y="161">wo<tspan>r</tspan>d</text></g>
  <path class="picked" d="M308 76C333 76 333 96 359 96"/>
  <g class="picked"><rect x="359" y="81" width="62" height="30" rx="7"/><text x="390" y="101"><tspan>w</tspan>ard</text></g>
  <g><rect x="359" y="121" width="62" height="30" rx="7"/><text x="390" y="141"><tspan>w</tspan>orm</text></g>
  <path class="picked" d="M421 96C446 96 446 116 472 116"/>
  <g class="picked"><rect x="472" y="101" width="62" height="30" rx="7"/><text x="503" y="121">war<tspan>m</tspan></text></g>
  </svg>
drawPicture: |
  <svg xmlns="http://www.w3.org/2000/svg" role="img" width="484" height="146" viewBox="0 0 484 146">
  <title>hit to cog in 4 steps</title>
  <style>
  text{font:16px ui-monospace,Menlo,Consolas,"DejaVu Sans Mono",monospace;fill:#1f2328;white-space:pre}
  g text{text-anchor:middle}
  tspan{fill:#c2410c;font-weight:bold;text-decoration:underline}
  rect{fill:#fff;stroke:#aab2bb}
  path{fill:none;stroke:#aab2bb;stroke-width:1.2}
  .picked rect{fill:#dbeafe;stroke:#1d4ed8;stroke-width:2}
  path.picked{stroke:#1d4ed8;stroke-width:3}
  </style>
  <rect x="0.5" y="0.5" width="483" height="145" rx="10"/>
  <text x="20" y="34">hit to cog in 4 steps</text>
  <path d="M72 96C95 96 95 96 118 96"/>
  <path d="M170 96C193 96 193 76 216 76"/>
  <path d="M170 96C193 96 193 116 216 116"/>
  <path d="M268 76C291 76 291 76 314 76"/>
  <path d="M268 116C291 116 291 116 314 116"/>
  <path d="M366 76C389 76 389 96 412 96"/>
  <path d="M366 116C389 116 389 96 412 96"/>
  <g class="picked"><rect x="20" y="81" width="52" height="30" rx="7"/><text x="46" y="101">hit</text></g>
  <path class="picked" d="M72 96C95 96 95 96 118 96"/>
  <g class="picked"><rect x="118" y="81" width="52" height="30" rx="7"/><text x="144" y="101">h<tspan>o</tspan>t</text></g>
  <path class="picked" d="M170 96C193 96 193 76 216 76"/>
  <g class="picked"><rect x="216" y="61" width="52" height="30" rx="7"/><text x="242" y="81"><tspan>d</tspan>ot</text></g>
  <g><rect x="216" y="101" width="52" height="30" rx="7"/><text x="242" y="121"><tspan>l</tspan>ot</text></g>
  <path class="picked" d="M268 76C291 76 291 76 314 76"/>
  <g class="picked"><rect x="314" y="61" width="52" height="30" rx="7"/><text x="340" y="81">do<tspan>g</tspan></text></g>
  <g><rect x="314" y="101" width="52" height="30" rx="7"/><text x="340" y="121">lo<tspan>g</tspan></text></g>
  <path class="picked" d="M366 76C389 76 389 96 412 96"/>
  <g class="picked"><rect x="412" y="81" width="52" height="30" rx="7"/><text x="438" y="101"><tspan>c</tspan>og</text></g>
  </svg>
listDictionaries:
  dictionaries:
    - {"name": "en", "wordCount": 115931, "sha256": "f836b09561e4a8a375800ca7f4a3ba91a9b7589fb17be4b4656072f9298d1e3c"}
    - {"name": "en-us", "wordCount": 116464, "sha256": "2bed683dd3f9912b4764403f0a72922e7ae45a21a3edfd0acfff47305b104734", "language": "en"}
getDictionary:
  name: "en"
  wordCount: 115931
  sha256: "f836b09561e4a8a375800ca7f4a3ba91a9b7589fb17be4b4656072f9298d1e3c"
  lengths:
    - {"length": 1, "wordCount": 3, "edges": 3, "components": 1, "largestComponent": 3, "isolated": 0}
    - {"length": 2, "wordCount": 79, "edges": 395, "components": 1, "largestComponent": 79, "isolated": 0}
    - {"length": 3, "wordCount": 804, "edges": 5495, "components": 11, "largestComponent": 794, "isolated": 10}
    - {"length": 4, "wordCount": 3194, "edges": 15516, "components": 95, "largestComponent": 3073, "isolated": 79}
    - {"length": 5, "wordCount": 6520, "edges": 15930, "components": 929, "largestComponent": 5218, "isolated": 742}
    - {"length": 6, "wordCount": 10944, "edges": 14993, "components": 3865, "largestComponent": 5051, "isolated": 2959}
    - {"length": 7, "wordCount": 15666, "edges": 13310, "components": 8082, "largestComponent": 2772, "isolated": 6426}
    - {"length": 8, "wordCount": 17771, "edges": 7113, "components": 12241, "largestComponent": 543, "isolated": 9922}
    - {"length": 9, "wordCount": 17346, "edges": 4118, "components": 13796, "largestComponent": 50, "isolated": 11599}
    - {"length": 10, "wordCount": 14823, "edges": 2888, "components": 12333, "largestComponent": 25, "isolated": 10635}
    - {"length": 11, "wordCount": 11099, "edges": 1833, "components": 9507, "largestComponent": 10, "isolated": 8347}
    - {"length": 12, "wordCount": 7549, "edges": 1184, "components": 6508, "largestComponent": 14, "isolated": 5715}
    - {"length": 13, "wordCount": 4716, "edges": 664, "components": 4112, "largestComponent": 8, "isolated": 3631}
    - {"length": 14, "wordCount": 2632, "edges": 369, "components": 2303, "largestComponent": 7, "isolated": 2057}
    - {"length": 15, "wordCount": 1443, "edges": 176, "components": 1276, "largestComponent": 5, "isolated": 1135}
    - {"length": 16, "wordCount": 691, "edges": 71, "components": 627, "largestComponent": 5, "isolated": 580}
    - {"length": 17, "wordCount": 383, "edges": 55, "components": 333, "largestComponent": 5, "isolated": 297}
    - {"length": 18, "wordCount": 139, "edges": 11, "components": 128, "largestComponent": 2, "isolated": 117}
    - {"length": 19, "wordCount": 76, "edges": 6, "components": 70, "largestComponent": 2, "isolated": 64}
    - {"length": 20, "wordCount": 25, "edges": 5, "components": 20, "largestComponent": 2, "isolated": 15}
    - {"length": 21, "wordCount": 11, "edges": 1, "components": 10, "largestComponent": 2, "isolated": 9}
    - {"length": 22, "wordCount": 6, "edges": 1, "components": 5, "largestComponent": 2, "isolated": 4}
    - {"length": 23, "wordCount": 2, "edges": 0, "components": 2, "largestComponent": 1, "isolated": 2}
    - {"length": 25, "wordCount": 1, "edges": 0, "components": 1, "largestComponent": 1, "isolated": 1}
    - {"length": 27, "wordCount": 1, "edges": 0, "components": 1, "largestComponent": 1, "isolated": 1}
    - {"length": 28, "wordCount": 1, "edges": 0, "components": 1, "largestComponent": 1, "isolated": 1}
    - {"length": 29, "wordCount": 2, "edges": 0, "components": 2, "largestComponent": 1, "isolated": 2}
    - {"length": 30, "wordCount": 1, "edges": 0, "components": 1, "largestComponent": 1, "isolated": 1}
    - {"length": 31, "wordCount": 1, "edges": 0, "components": 1, "largestComponent": 1, "isolated": 1}
    - {"length": 34, "wordCount": 1, "edges": 0, "components": 1, "largestComponent": 1, "isolated": 1}
    - {"length": 45, "wordCount": 1, "edges": 0, "components": 1, "largestComponent": 1, "isolated": 1}
getLongest:
  found: true
  steps: 30
  path:
    - "amigo"
    - "amino"
    - "amine"
    - "amide"
    - "abide"
    - "abode"
    - "anode"
    - "anole"
    - "anile"
    - "anise"
    - "arise"
    - "prise"
    - "poise"
    - "posse"
    - "passe"
    - "parse"
    - "purse"
    - "burse"
    - "burst"
    - "buret"
    - "beret"
    - "beset"
    - "besot"
    - "besom"
    - "bosom"
    - "boson"
    - "boron"
    - "baron"
    - "bacon"
    - "racon"
    - "radon"
  dictionary: "en"
  rareWords:
    - "amino"
    - "amine"
    - "amide"
    - "anode"
    - "anole"
    - "anile"
    - "anise"
    - "posse"
    - "burse"
    - "buret"
    - "besot"
    - "besom"
    - "boson"
    - "boron"
    - "racon"
getPuzzle:
  begin: "dull"
  target: "tyre"
  steps: 5
  path: ["dull", "dill", "till", "tile", "tire", "tyre"]
  count: "5"
  seed: "2026-12-25"
getWord:
  word: "cold"
  rarity: 1
  neighbors:
    - "bold"
    - "coed"
    - "cola"
    - "cole"
    - "coli"
    - "cols"
    - "colt"
    - "coly"
    - "cord"
    - "fold"
    - "gold"
    - "hold"
    - "mold"
    - "sold"
    - "told"
    - "wold"
getSeries:
  puzzles:
    - {"begin": "core", "target": "rung", "steps": 5, "path": ["core", "code", "rode", "rude", "rune", "rung"], "count": "27", "ways": "7"}
    - {"begin": "grow", "target": "toss", "steps": 5, "path": ["grow", "brow", "bros", "boos", "boss", "toss"], "count": "1", "ways": "1"}
    - {"begin": "team", "target": "gang", "steps": 5, "path": ["team", "teas", "tens", "tans", "tang", "gang"], "count": "1", "ways": "1"}
  exhausted: false
  seed: "season-1"
  dictionary: "en"
drawSeries:
  puzzles:
    - {"begin": "mane", "target": "hunt", "steps": 4, "path": ["mane", "mine", "mint", "hint", "hunt"], "count": "3", "ways": "2"}
    - {"begin": "care", "target": "mold", "steps": 4, "path": ["care", "card", "cord", "cold", "mold"], "count": "7", "ways": "5"}
    - {"begin": "bury", "target": "miso", "steps": 5, "path": ["bury", "busy", "bust", "must", "mist", "miso"], "count": "3", "ways": "1"}
  exhausted: false
  seed: "season 1"
  dictionary: "en-us"
"400":
  title: "Bad Request"
  status: 400
  code: "INVALID_REQUEST"
  instance: "/ladder"
  detail: "target has 3 letters but begin has 4; give words of one length, or allow the moves change and add-remove"
  errors: [{"field": "target", "message": "has 3 letters but begin has 4"}]
"404":
  title: "Not Found"
  status: 404
  code: "NOT_FOUND"
  instance: "/dictionaries/en/words/xqzd"
  detail: "'xqzd' is not in the dictionary en"
  errors: []
"406":
  title: "Not Acceptable"
  status: 406
  code: "NOT_ACCEPTABLE"
  instance: "/ladder"
  detail: "the Accept header allows none of [application/json]; send Accept: */*"
  errors: []
"408":
  title: "Request Timeout"
  status: 408
  code: "REQUEST_TIMEOUT"
  instance: "/ladder"
  detail: "the body stopped arriving; send it again without pausing"
  errors: []
"413":
  title: "Content Too Large"
  status: 413
  code: "BODY_TOO_LARGE"
  instance: "/ladder"
  detail: "the body is past the body-size limit of 16777216 bytes (16 MiB); send a shorter list, or name a dictionary"
  errors: []
"415":
  title: "Unsupported Media Type"
  status: 415
  code: "UNSUPPORTED_MEDIA_TYPE"
  instance: "/ladder"
  detail: "send JSON, with the header Content-Type: application/json"
  errors: []
"422":
  title: "Unprocessable Content"
  status: 422
  code: "NO_SUCH_PUZZLE"
  instance: "/dictionaries/en/puzzle"
  detail: "en has no such puzzle of length 4 with steps 5 and maxRarity 3; no listed word is one change from 'xqzd', so choose another word"
  errors: []
"500":
  title: "Internal Server Error"
  status: 500
  code: "INTERNAL_ERROR"
  instance: "/ladder"
  detail: "the service failed, and has logged why"
  errors: []
"503":
  title: "Service Unavailable"
  status: 503
  code: "BUSY"
  instance: "/ladder"
  detail: "the service is busy with large requests; try again after Retry-After seconds"
  errors: []
