# The parts of the OpenAPI document that do not follow from the controllers.
openapi: 3.0.1
info:
  title: Word Ladder
  description: >-
    Changes one word into another, a letter at a time, through listed words only: hit, hot, dot, dog, cog.
    Start with **POST /ladder**, just below: open it, then press **Try it out** and **Execute**. To set a game's puzzles,
    go on to **POST /puzzles**. Teachers can [make a spelling lesson](../lessons/worksheet) without any of this.
    Words are trimmed and lower-cased, and may be in any language.
servers:
  # The URL is relative to this document, so that it holds under any prefix.
  - {url: "..", description: This service}
tags:
  - {name: Ladders, description: "Shortest ladders, over your own list or a named one."}
  - {name: Puzzles, description: "A game's calendar or a class's exercises, in one call."}
  - {name: Lessons, description: "A class's spelling words, as ladders with clues."}
  - {name: Pictures, description: "All shortest ladders, drawn as SVG."}
  - {name: Dictionaries, description: "The named lists: their words, figures and puzzles."}
components:
  # An example is shown as a request body of each of its x-operations.
  examples:
    own-list:
      summary: Your own list
      x-operations: [findLadder, findGraph, explain, drawPicture]
      value: {begin: hit, target: cog, words: [hot, dot, dog, lot, log, cog]}
    english:
      summary: English
      x-operations: [findLadder, findGraph, explain, drawPicture]
      value: {begin: cold, target: warm}
    common-words:
      summary: Through common words
      x-operations: [findLadder]
      value: {begin: poor, target: good, prefer: common}
    more-moves:
      summary: More moves
      x-operations: [findLadder, findGraph, drawPicture]
      value: {begin: tea, target: toast, moves: [change, add-remove, anagram], avoid: [teat]}
    french:
      summary: French, typed without accents
      x-operations: [findLadder, drawPicture]
      value: {begin: PERE, target: MARE, words: [père, mère, mare], language: fr}
    batch:
      summary: Two pairs
      x-operations: [findBatch]
      value: {pairs: [{begin: cold, target: warm}, {begin: ape, target: man}], maxRarity: 3}
    all:
      summary: The first ten
      x-operations: [findAll]
      value: {begin: hit, target: cog, words: [hot, dot, dog, lot, log, cog], limit: 10}
    check-english:
      summary: A first move in the first puzzle of POST /puzzles
      x-operations: [checkPath]
      value: {begin: mane, target: hunt, dictionary: en-us, path: [mane, mine]}
    check:
      summary: A mistake
      x-operations: [checkPath]
      value: {begin: hit, target: cog, words: [hot, dot, dog, lot, log, cog], path: [hit, hot, dog]}
    newspaper:
      summary: As a newspaper prints it
      x-operations: [fillLadder]
      value: {rungs: [head, "h???", teal, "*", tall, tail], limit: 2}
    names:
      summary: From one name to another
      x-operations: [fillLadder]
      value: {rungs: [mary, "*", "*", kate], limit: 2}
    week:
      summary: The first days of a game
      x-operations: [drawSeries]
      value: {dictionary: en-us, steps: [4, 4, 5, 5, 6, 6, 7], seed: season 1, limit: 3}
    class-list:
      summary: From a class's own words
      x-operations: [drawSeries]
      value: {words: [cat, cot, cog, dog, dig, pig, pin, pan, can], length: 3, steps: [3], seed: monday, limit: 3}
    theme:
      summary: A themed week, with a vetoed word
      x-operations: [drawSeries]
      value: {dictionary: en-us, ends: [snow, star, tree, bell, cold, wish], veto: [slow], slack: 2, seed: winter, limit: 3}
    sheet:
      summary: In words that a child of nine knows
      x-operations: [makeWorksheet]
      value: {title: Room 12, maxRarity: 1, steps: [3, 4], seed: monday, limit: 2}
    related:
      summary: Related ends
      x-operations: [drawSeries]
      value: {dictionary: en-us, related: true, steps: [4, 5], slack: 3, seed: season 1, limit: 2}
    own-pairs:
      summary: Your own pairs
      x-operations: [drawSeries, makeWorksheet]
      value: {dictionary: en-us, pairs: [{begin: head, target: tail}, {begin: cold, target: envy}]}
    spelling:
      summary: This week's spelling words
      x-operations: [planLesson, makeLessonSheet]
      value: {practice: [rain, train, play, because], seed: monday}
