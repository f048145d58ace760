# The parts of the OpenAPI document that do not follow from the controllers.
openapi: 3.0.1
info:
  title: Word Ladder
  version: "1"
  description: >-
    Changes one word into another, a letter at a time, through listed words only: hit, hot, dot, dog, cog.
    Open an operation, then press **Try it out** and **Execute**. Words are trimmed and lower-cased, and may be in
    any script.
servers:
  # The URL is relative, so that it holds behind any proxy.
  - {url: /, description: This service}
tags:
  - {name: Ladders, description: "Shortest ladders, over your own list or a named one."}
  - {name: Pictures, description: "All shortest ladders, drawn as SVG."}
  - {name: Dictionaries, description: "The named lists: their words, figures and puzzles."}
components:
  # The variables of paths, by name.
  parameters:
    name: {in: path, description: "The dictionary's name, in any letter case.", example: en}
    word: {in: path, description: The word to look up., example: cold}
  # An example is shown for each request schema that its x-request names.
  examples:
    own-list:
      summary: Your own list
      x-request: LadderRequest
      value: {begin: hit, target: cog, words: [hot, dot, dog, lot, log, cog]}
    english:
      summary: English
      x-request: LadderRequest
      value: {begin: cold, target: warm}
    common-words:
      summary: Common words only
      x-request: LadderRequest
      value: {begin: poor, target: good, maxRarity: 3}
    more-moves:
      summary: More moves
      x-request: LadderRequest
      value: {begin: tea, target: toast, moves: [change, add-remove, anagram], avoid: [teat]}
    batch:
      summary: Two pairs
      x-request: BatchRequest
      value: {pairs: [{begin: cold, target: warm}, {begin: ape, target: man}], maxRarity: 3}
    all:
      summary: The first ten
      x-request: AllRequest
      value: {begin: hit, target: cog, words: [hot, dot, dog, lot, log, cog], limit: 10}
    check:
      summary: A mistake
      x-request: CheckRequest
      value: {begin: hit, target: cog, words: [hot, dot, dog, lot, log, cog], path: [hit, hot, dog]}
