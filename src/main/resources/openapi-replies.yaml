# Real replies to the examples of the OpenAPI document. To record them again, run
# ./mvnw test -Dtest=OpenApiExamplesTest -Drecord
checkPath:
  '200':
    check-english:
      valid: true
      solved: false
      steps: 1
      shortestSteps: 4
      remainingSteps: 3
      hints: [mint]
      hint: mint
      hintClue: Cool, fresh flavor of toothpaste
      hintSteps: 3
      dictionary: en-us
    check:
      valid: false
      solved: false
      mistake: {index: 2, word: dog, code: NOT_ONE_MOVE}
      steps: 1
      shortestSteps: 4
      remainingSteps: 3
      hints: [dot, lot]
      hint: dot
      hintSteps: 3
  '400':
    title: Bad Request
    status: 400
    code: INVALID_REQUEST
    instance: /ladder/check
    detail: maxRarity must be at most 5
    errors:
    - {field: maxRarity, message: must be at most 5}
  '406':
    title: Not Acceptable
    status: 406
    code: NOT_ACCEPTABLE
    instance: /ladder/check
    detail: 'the Accept header allows none of [application/json]; send Accept: */*'
    errors: []
drawPicture:
  '200':
    own-list: |
      <svg xmlns="http://www.w3.org/2000/svg" role="img" width="484" height="146" viewBox="0 0 484 146">
      <title>hit to cog in 4 steps</title>
      <meta xmlns="http://www.w3.org/1999/xhtml" name="viewport" content="width=device-width, initial-scale=1"/>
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
    english: |
      <svg xmlns="http://www.w3.org/2000/svg" role="img" width="554" height="186" viewBox="0 0 554 186">
      <title>cold to warm in 4 steps</title>
      <meta xmlns="http://www.w3.org/1999/xhtml" name="viewport" content="width=device-width, initial-scale=1"/>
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
    more-moves: |
      <svg xmlns="http://www.w3.org/2000/svg" role="img" width="534" height="146" viewBox="0 0 534 146">
      <title>tea to toast in 4 steps</title>
      <meta xmlns="http://www.w3.org/1999/xhtml" name="viewport" content="width=device-width, initial-scale=1"/>
      <style>
      text{font:16px ui-monospace,Menlo,Consolas,"DejaVu Sans Mono",monospace;fill:#1f2328;white-space:pre}
      g text{text-anchor:middle}
      tspan{fill:#c2410c;font-weight:bold;text-decoration:underline}
      rect{fill:#fff;stroke:#aab2bb}
      path{fill:none;stroke:#aab2bb;stroke-width:1.2}
      .picked rect{fill:#dbeafe;stroke:#1d4ed8;stroke-width:2}
      path.picked{stroke:#1d4ed8;stroke-width:3}
      </style>
      <rect x="0.5" y="0.5" width="533" height="145" rx="10"/>
      <text x="20" y="34">tea to toast in 4 steps</text>
      <path d="M72 96C95 96 95 76 118 76"/>
      <path d="M72 96C95 96 95 116 118 116"/>
      <path d="M180 76C203 76 203 76 226 76"/>
      <path d="M180 76C203 76 203 116 226 116"/>
      <path d="M180 116C203 116 203 116 226 116"/>
      <path d="M288 116C311 116 311 96 334 96"/>
      <path d="M288 76C311 76 311 96 334 96"/>
      <path d="M396 96C419 96 419 96 442 96"/>
      <g class="picked"><rect x="20" y="81" width="52" height="30" rx="7"/><text x="46" y="101">tea</text></g>
      <path class="picked" d="M72 96C95 96 95 76 118 76"/>
      <g class="picked"><rect x="118" y="61" width="62" height="30" rx="7"/><text x="149" y="81"><tspan>eat</tspan></text></g>
      <g><rect x="118" y="101" width="62" height="30" rx="7"/><text x="149" y="121">tea<tspan>s</tspan></text></g>
      <path class="picked" d="M180 76C203 76 203 116 226 116"/>
      <g><rect x="226" y="61" width="62" height="30" rx="7"/><text x="257" y="81"><tspan>o</tspan>at</text></g>
      <g class="picked"><rect x="226" y="101" width="62" height="30" rx="7"/><text x="257" y="121">ea<tspan>s</tspan>t</text></g>
      <path class="picked" d="M288 116C311 116 311 96 334 96"/>
      <g class="picked"><rect x="334" y="81" width="62" height="30" rx="7"/><text x="365" y="101"><tspan>o</tspan>ast</text></g>
      <path class="picked" d="M396 96C419 96 419 96 442 96"/>
      <g class="picked"><rect x="442" y="81" width="72" height="30" rx="7"/><text x="478" y="101"><tspan>t</tspan>oast</text></g>
      </svg>
    french: |
      <svg xmlns="http://www.w3.org/2000/svg" role="img" width="308" height="106" viewBox="0 0 308 106">
      <title>père to mare in 2 steps</title>
      <meta xmlns="http://www.w3.org/1999/xhtml" name="viewport" content="width=device-width, initial-scale=1"/>
      <style>
      text{font:16px ui-monospace,Menlo,Consolas,"DejaVu Sans Mono",monospace;fill:#1f2328;white-space:pre}
      g text{text-anchor:middle}
      tspan{fill:#c2410c;font-weight:bold;text-decoration:underline}
      rect{fill:#fff;stroke:#aab2bb}
      path{fill:none;stroke:#aab2bb;stroke-width:1.2}
      .picked rect{fill:#dbeafe;stroke:#1d4ed8;stroke-width:2}
      path.picked{stroke:#1d4ed8;stroke-width:3}
      </style>
      <rect x="0.5" y="0.5" width="307" height="105" rx="10"/>
      <text x="20" y="34">père to mare in 2 steps</text>
      <path d="M82 76C102 76 102 76 123 76"/>
      <path d="M185 76C205 76 205 76 226 76"/>
      <g class="picked"><rect x="20" y="61" width="62" height="30" rx="7"/><text x="51" y="81">père</text></g>
      <path class="picked" d="M82 76C102 76 102 76 123 76"/>
      <g class="picked"><rect x="123" y="61" width="62" height="30" rx="7"/><text x="154" y="81"><tspan>m</tspan>ère</text></g>
      <path class="picked" d="M185 76C205 76 205 76 226 76"/>
      <g class="picked"><rect x="226" y="61" width="62" height="30" rx="7"/><text x="257" y="81">m<tspan>a</tspan>re</text></g>
      </svg>
  '400':
    title: Bad Request
    status: 400
    code: INVALID_REQUEST
    instance: /ladder/graph.svg
    detail: maxRarity must be at most 5
    errors:
    - {field: maxRarity, message: must be at most 5}
  '406':
    title: Not Acceptable
    status: 406
    code: NOT_ACCEPTABLE
    instance: /ladder/graph.svg
    detail: 'the Accept header allows none of [image/svg+xml, application/json, application/problem+json]; send Accept: */*'
    errors: []
drawSeries:
  '200':
    week:
      puzzles:
      - begin: mane
        target: hunt
        steps: 4
        path: [mane, mine, mint, hint, hunt]
        count: '3'
        ways: '2'
        clues: {mane: Long hair on the neck of a lion or horse, mine: That one is yours and this one is ___, mint: 'Cool,
            fresh flavor of toothpaste', hint: A small clue, hunt: Chase wild animals for food}
      - begin: care
        target: mold
        steps: 4
        path: [care, card, cord, cold, mold]
        count: '7'
        ways: '5'
        clues: {care: 'Look after: take ___ of', card: Folded greeting sent on a birthday, cord: 'Thick string, or the wire
            that plugs in a lamp', cold: The opposite of hot, mold: Fuzzy green growth on old bread}
      - begin: bury
        target: miso
        steps: 5
        path: [bury, busy, bust, must, mist, miso]
        count: '3'
        ways: '1'
        clues: {bury: Put in the ground and cover up, busy: Having lots to do, bust: Statue of just the head and shoulders,
          must: Have to, mist: Thin fog, miso: Japanese soybean paste used in soup}
      exhausted: false
      seed: season 1
      dictionary: en-us
    class-list:
      puzzles:
      - begin: dig
        target: cot
        steps: 3
        path: [dig, dog, cog, cot]
        count: '1'
        ways: '1'
        clues: {}
      - begin: pig
        target: can
        steps: 3
        path: [pig, pin, pan, can]
        count: '1'
        ways: '1'
        clues: {}
      - begin: dog
        target: cat
        steps: 3
        path: [dog, cog, cot, cat]
        count: '1'
        ways: '1'
        clues: {}
      exhausted: false
      seed: monday
    theme:
      puzzles:
      - begin: cold
        target: star
        steps: 6
        path: [cold, told, toad, road, roar, soar, star]
        count: '11'
        ways: '6'
        clues: {cold: The opposite of hot, told: 'Let someone know: yesterday she ___ me a secret', toad: 'An animal like
            a frog with dry, bumpy skin', road: 'Hard, wide way for cars to drive on', roar: The loud sound a lion makes,
          soar: 'Fly high, like an eagle', star: It twinkles in the night sky}
      - begin: bell
        target: star
        steps: 4
        path: [bell, sell, seal, sear, star]
        count: '1'
        ways: '1'
        clues: {bell: It goes ding-dong, sell: Give something in return for money, seal: 'Ocean animal with flippers, whiskers
            and a bark', sear: Brown the outside of meat quickly in a very hot pan, star: It twinkles in the night sky}
      - begin: star
        target: wish
        steps: 7
        path: [star, sear, seas, sets, sits, wits, with, wish]
        count: '38'
        ways: '1'
        clues: {star: It twinkles in the night sky, sear: Brown the outside of meat quickly in a very hot pan, seas: Huge
            stretches of salt water, sets: 'Goes down, as the sun does in the evening', sits: Rests on a chair, wits: 'Quick
            thinking: keep your ___ about you', with: Come and play ___ me, wish: What you make when you blow out birthday
            candles}
      exhausted: false
      seed: winter
      dictionary: en-us
      unused:
      - words: [snow]
        detail: '''snow'' makes no fair puzzle of that par with another end; try more ends, a larger slack or a higher maxRarity.'
      - words: [tree]
        detail: '''tree'' makes no fair puzzle of that par with another end; try more ends, a larger slack or a higher maxRarity.'
    related:
      puzzles:
      - begin: fire
        target: soot
        steps: 4
        path: [fire, fore, fort, foot, soot]
        count: '4'
        ways: '3'
        clues: {fire: Hot flames from something burning, fore: Golfer's warning shout, fort: Strong building that soldiers
            defend, foot: Twelve inches, soot: Black powder inside a chimney}
      - begin: lime
        target: zest
        steps: 5
        path: [lime, life, lift, left, lest, zest]
        count: '6'
        ways: '5'
        clues: {lime: A sour green fruit, life: The time from being born to the end of your days, lift: Raise up, left: The
            opposite of right, lest: 'For fear that: "___ we forget"', zest: Grated lemon or orange peel}
      exhausted: false
      seed: season 1
      dictionary: en-us
    own-pairs:
      puzzles:
      - begin: head
        target: tail
        steps: 5
        path: [head, heal, teal, tell, tall, tail]
        count: '13'
        ways: '2'
        clues: {head: The body part on top of your neck, heal: 'Get better, as a cut does', teal: A dark blue-green color,
          tell: 'Let someone know: ___ me a story', tall: 'Of great height, like a giraffe', tail: What a happy dog wags}
      exhausted: true
      seed: ''
      dictionary: en-us
      detail: The pairs make 1 puzzle in all.
      unused:
      - words: [cold, envy]
        detail: No listed word is one move from 'envy'; choose another word.
  '400':
    title: Bad Request
    status: 400
    code: INVALID_REQUEST
    instance: /puzzles
    detail: maxRarity must be at most 5
    errors:
    - {field: maxRarity, message: must be at most 5}
  '406':
    title: Not Acceptable
    status: 406
    code: NOT_ACCEPTABLE
    instance: /puzzles
    detail: 'the Accept header allows none of [application/json]; send Accept: */*'
    errors: []
  '422':
    title: Unprocessable Content
    status: 422
    code: NO_SUCH_PUZZLE
    instance: /puzzles
    detail: target 'xqzd' is not in the word list; choose a listed word
    errors: []
explain:
  '200':
    own-list:
      runs:
      - algorithm: bfs
        finished: true
        found: true
        steps: 4
        path: [hit, hot, dot, dog, cog]
        wordsExpanded: 6
      - algorithm: bidirectional-bfs
        finished: true
        found: true
        steps: 4
        path: [hit, hot, dot, dog, cog]
        wordsExpanded: 4
      - algorithm: backtracking-dfs
        finished: true
        found: true
        steps: 4
        path: [hit, hot, dot, dog, cog]
        wordsExpanded: 16
      - algorithm: iterative-dfs
        finished: true
        found: true
        steps: 4
        path: [hit, hot, dot, dog, cog]
        wordsExpanded: 9
      levels:
      - [hit]
      - [hot]
      - [dot, lot]
      - [dog, log]
      - [cog]
    english:
      runs:
      - algorithm: bfs
        finished: true
        found: true
        steps: 4
        path: [cold, cord, card, ward, warm]
        wordsExpanded: 1403
      - algorithm: bidirectional-bfs
        finished: true
        found: true
        steps: 4
        path: [cold, cord, card, ward, warm]
        wordsExpanded: 22
      - {algorithm: backtracking-dfs, finished: false, wordsExpanded: 178320}
      - {algorithm: iterative-dfs, finished: false, wordsExpanded: 112202}
      levels:
      - [cold]
      - [bold, coed, cola, cole, coli, cols, colt, coly, cord, fold, gold, hold, mold, sold, told, wold]
      - [bald, bola, bole, boll, bolo, bolt, bond, card, celt, coat, cobs, coca, coda, code, cods, cogs, coke, coma, come,
        cone, cons, cony, coos, coot, cope, cops, copy, core, corf, cork, corm, corn, coss, cost, cosy, cote, cots, cove,
        cows, coxa, coze, cozy, cred, cued, cult, curd, dole, dols, dolt, folk, fond, food, ford, geld, gild, goad, golf,
        good, held, hoed, hole, holm, holp, hols, holt, holy, hood, jolt, kola, lord, meld, mild, mola, mole, moll, mols,
        molt, moly, mood, pole, pols, poly, role, sild, sola, sole, solo, sols, toad, toed, tola, tole, toll, tolu, vole,
        volt, weld, wild, woad, wolf, wood, word]
      - [bale, balk, ball, balm, band, bard, baud, bell, belt, bend, bile, bill, bind, boat, bobs, bode, bods, bogs, boil,
        bone, bong, bonk, bony, boos, boot, bops, bora, bore, born, bort, boss, bots, bott, bout, bowl, bows, bozo, bred,
        bull, bund, cabs, cade, cads, cake, came, cane, cans, cape, caps, carb, care, cark, carl, carp, cars, cart, cast,
        cate, cats, cave, caws, ceca, cede, cell, cent, cere, cess, chat, cine, cire, cist, cite, clos, clot, coal, coax,
        coco, coff, coif, coin, comb, comp, conk, conn, cook, cool, coom, coop, cosh, coth, cowl, cree, crew, crud, cubs,
        cuds, cues, cuke, cull, culm, cups, curb, cure, curl, curs, curt, cuss, cute, cuts, cyma, cyme, cyst, dale, dele,
        dobs, docs, does, doge, dogs, doit, doll, dome, done, dons, dope, dork, dorm, dose, doss, dost, dote, dots, dove,
        doze, dozy, eons, fard, felt, fend, find, fobs, fogs, font, fool, foot, fops, forb, fore, fork, form, fort, fund,
        fyrd, geed, gels, gill, gilt, gird, glad, goal, goat, gobs, gods, gone, goof, goon, goop, gore, grad, gulf, hale,
        halm, halt, hard, head, heed, helm, help, herd, hied, hilt, hobs, hods, hoer, hoes, hogs, hoke, home, hone, hons,
        hoof, hook, hoop, hoot, hope, hops, horn, hose, host, hots, hove, hows, hoys, hued, ions, jilt, jobs, jogs, joke,
        joss, jots, kelt, kobs, kolo, lard, load, lobs, lode, logs, loll, lone, loos, loot, lope, lops, lore, lorn, lory,
        loss, lost, lots, loud, love, lows, male, mall, malt, mead, meed, melt, mend, mile, milk, mill, milo, mils, milt,
        mind, moas, moat, mobs, mode, mods, moil, moke, moms, moon, moor, moos, moot, mope, mops, mora, more, morn, mort,
        moss, most, mote, mots, moue, move, mows, moxa, mule, mull, nard, nobs, node, nods, nogs, nolo, noma, none, nope,
        norm, nosy, note, oops, ooze, oozy, pale, pals, paly, pard, pelt, pile, pily, pods, pogy, poke, poky, poll, polo,
        pome, pond, pone, pons, pony, pood, poos, pope, pops, pore, pork, pose, post, posy, pots, pule, puls, rale, rile,
        road, robe, robs, rode, rods, roll, rood, root, rope, ropy, rose, rosy, rote, rots, roue, rove, rows, rued, rule,
        sale, sard, silk, sill, silo, silt, soba, sobs, soda, sods, sofa, soke, soma, some, sone, sons, soot, sops, sora,
        sore, sorn, sots, sous, sows, sued, surd, tala, tale, tall, teed, tell, tied, tile, till, toea, toes, tofu, toga,
        togs, toil, toke, tome, tone, tons, tony, tool, toot, tope, tops, tore, torn, toss, tote, tots, tows, trad, vale,
        veld, vile, vote, vows, ward, weed, well, welt, wend, wile, will, wilt, wily, wind, woke, woof, wool, woos, wore,
        work, worm, worn, wort, wove, wows, yard, yeld, yobs, yoke, yolk, yore, york, zone, zoos]
      - [ails, babe, back, bade, bael, bags, bail, bake, banc, bane, bang, bani, bank, bans, bant, baps, barb, bare, barf,
        bark, barm, barn, bars, base, bask, bass, bast, bate, bats, batt, bawl, bead, beat, beds, beet, begs, bels, bens,
        bent, best, bets, bibs, bice, bide, bids, bike, bilk, bine, bins, bios, bird, birl, bise, bite, bits, bitt, bize,
        blat, bled, blot, boar, boas, bock, body, bomb, book, boom, boon, boor, borg, bosh, bosk, both, bour, boxy, boys,
        brad, brat, bree, brei, brew, bros, brut, bubs, buds, bugs, buhl, bulb, bulk, bung, bunk, buns, bunt, burl, burn,
        burs, buss, buts, butt, byre, cadi, cafe, caff, cage, cain, caky, calk, call, calm, camp, cams, cant, capo, casa,
        case, cash, cask, caul, cavy, cays, cedi, ceil, cero, chad, cham, chap, char, chaw, chew, chin, chit, chop, city,
        clad, clew, clod, clog, clop, cloy, coho, coil, coir, coup, craw, crop, crow, crus, crux, cube, cuff, cusk, cusp,
        dabs, dace, dads, dags, dame, dare, dark, dart, date, daws, daze, dead, debs, deed, deli, dell, deme, dene, dens,
        dent, dibs, died, dies, digs, dill, dime, dine, dins, dire, dirk, dits, dive, dock, doer, doff, dona, dong, doom,
        door, dopa, dora, dorp, dory, dosh, doth, dree, drew, dubs, duds, dues, duke, dull, dune, duns, dupe, dust, dyes,
        dyne, earl, ears, east, eats, eave, eels, fade, fads, fake, fall, fame, fane, fans, fare, farl, farm, faro, fast,
        fate, fats, fave, feat, feed, feet, fell, fens, fere, fess, fest, feud, fibs, figs, file, fill, filo, fils, fine,
        fink, fino, fins, fire, firm, fist, foal, foam, foes, fogy, foil, foin, foul, fowl, free, fugs, full, funk, furl,
        furs, fuss, gabs, gads, gala, gale, gall, gals, game, gape, gaps, garb, gars, gate, gats, gaud, gave, geek, gees,
        geez, gems, gene, gens, gent, gets, ghat, gift, girl, giro, girt, gist, gite, glam, glop, gnat, gobo, goby, goer,
        goes, gong, gorp, gory, gosh, goth, gout, gown, grab, gram, gran, gray, gree, grew, grid, guff, gula, gull, gulp,
        guts, gyre, hade, haem, haft, hags, hake, half, hall, halo, hame, hand, hare, hark, harl, harm, harp, hart, hast,
        hate, hats, have, haws, hays, haze, heal, heap, hear, heat, heel, heme, hemp, hens, hent, herb, here, herl, herm,
        hern, hero, hers, hest, hews, hies, hike, hila, hill, hind, hins, hint, hips, hire, hits, hive, hoar, hoax, hobo,
        hock, hong, honk, hora, hour, howl, hubs, hues, hugs, hull, hurl, hurt, huts, hype, inns, jabs, jade, jags, jane,
        jape, jarl, jars, jaws, jell, jess, jets, jibs, jigs, jill, join, jook, josh, jota, jowl, joys, jugs, juke, jute,
        juts, kale, kame, kart, kelp, kent, kept, khat, kill, kilo, kilt, kind, kine, kist, kite, kobo, kook, kors, koto,
        labs, lade, lads, lags, laid, lake, lame, land, lane, laps, lari, lark, lass, last, late, lats, laud, lave, laws,
        lead, legs, lend, lent, less, lest, lets, lied, lilo, lilt, lily, line, lips, lire, list, lite, live, loaf, loam,
        loan, lobe, lobo, loco, loft, loge, logo, logy, loin, long, look, loom, loon, loop, lose, lota, loti, loup, lour,
        lout, lues, lugs, lull, lune, lure, lust, lute, lyre, mace, made, mads, mage, mail, make, malm, mams, mane, mans,
        maps, mara, mare, mark, marl, mars, mart, mass, mast, mate, mats, matt, maul, maws, maze, meal, mean, meat, meds,
        meek, meet, mems, mene, menu, mere, mess, mete, mews, mhos, mice, mics, mike, mime, mine, mini, mink, mint, minx,
        mire, mirk, mise, miso, miss, mist, mite, mitt, mize, moan, monk, mosh, moth, mums, muon, mure, muse, muss, must,
        mute, muts, nabs, nags, name, nape, naps, narc, nark, nary, nave, nebs, need, nerd, ness, nibs, nide, nine, nite,
        nodi, noes, noil, nook, noon, nose, nosh, nous, nova, nubs, nude, nuke, 'null', nuts, oars, oast, oats, oils, oily,
        oohs, ours, outs, pace, pacy, pads, page, paid, pall, palm, palp, pane, pans, paps, pare, park, parr, pars, part,
        pase, pass, past, pate, pats, pave, paws, pays, peat, peed, peke, pelf, pens, pent, peps, pere, perk, pert, pest,
        pets, phat, pice, pied, pike, pili, pill, pine, pins, piny, pipe, pips, pits, pity, plod, plot, pock, poco, poet,
        pogo, pomp, pong, pooh, pool, poop, poor, port, posh, pout, prod, pros, psst, pubs, puce, puds, pugs, puke, pula,
        puli, pull, pulp, puns, puny, pups, pure, purl, puss, puts, pwns, pyre, race, rads, rage, rake, rand, raps, rare,
        rate, rats, rave, raze, read, rede, reds, reed, rend, rent, rete, rets, ribs, rice, ride, rids, rife, rill, rime,
        rind, riot, ripe, rise, rite, rive, roam, roan, roar, rocs, roes, roil, romp, roof, rook, room, rota, rotl, roup,
        rout, roux, rube, rubs, rudd, rude, rues, rune, ruse, ruts, safe, sage, said, sake, salt, same, sand, sane, sans,
        saps, sari, sate, save, saws, seed, sell, send, sene, sens, sent, sere, sets, sews, shed, shot, sibs, sick, sift,
        sike, sima, sine, sink, sins, sips, sire, site, sits, sled, slot, snot, soft, soil, song, soon, sorb, sori, sort,
        souk, soul, soup, sour, sown, sped, spot, subs, sudd, suds, suer, sues, suet, sulk, suns, sups, sura, sure, surf,
        suss, swot, syne, tabs, tace, tads, tael, tags, tail, taka, take, talc, tali, talk, tame, tana, tans, tape, taps,
        tare, tarn, tarp, tars, tart, tass, tats, taws, taxa, teal, teem, teen, tees, tels, tend, tens, tent, tern, that,
        tide, tier, ties, tilt, time, tine, tins, tiny, tips, tire, tody, toff, toft, tomb, toms, tong, took, topi, tori,
        torr, tors, tort, tosh, tout, town, toys, tram, trap, tray, tree, tres, trod, trot, tubs, tugs, tune, tuns, turn,
        tuts, tyke, type, tyre, vane, vans, vape, vars, vase, vast, vats, vela, vend, vent, vibe, vice, vide, vied, vine,
        vire, vise, vive, voes, wade, wads, wake, wale, walk, wall, wame, wand, wane, ware, warm, warn, warp, wars, wart,
        wary, wast, wave, waws, weal, week, ween, weep, weer, wees, weft, wens, went, wept, were, wert, west, what, wide,
        wife, wine, wing, wink, wino, wins, winy, wipe, wire, wiry, wise, wist, wite, wive, woes, woks, womb, wonk, wont,
        wuss, wynd, yaps, yare, yarn, yaws, yell, yelp, yoga, yous, yowl, yule, yups, yurt, zaps, zine, zonk, zoom, zoon]
      dictionary: en
  '400':
    title: Bad Request
    status: 400
    code: INVALID_REQUEST
    instance: /ladder/explain
    detail: maxRarity must be at most 5
    errors:
    - {field: maxRarity, message: must be at most 5}
  '406':
    title: Not Acceptable
    status: 406
    code: NOT_ACCEPTABLE
    instance: /ladder/explain
    detail: 'the Accept header allows none of [application/json]; send Accept: */*'
    errors: []
fillLadder:
  '200':
    newspaper:
      found: true
      ladders:
      - [head, heal, teal, tell, tall, tail]
      more: false
      unlisted: []
      dictionary: en
    names:
      found: true
      ladders:
      - [mary, mare, mate, kate]
      more: false
      unlisted: [mary, kate]
      dictionary: en
  '400':
    title: Bad Request
    status: 400
    code: INVALID_REQUEST
    instance: /ladder/fill
    detail: maxRarity must be at most 5
    errors:
    - {field: maxRarity, message: must be at most 5}
  '406':
    title: Not Acceptable
    status: 406
    code: NOT_ACCEPTABLE
    instance: /ladder/fill
    detail: 'the Accept header allows none of [application/json]; send Accept: */*'
    errors: []
findAll:
  '200':
    all:
      found: true
      steps: 4
      count: '2'
      ladders:
      - [hit, hot, dot, dog, cog]
      - [hit, hot, lot, log, cog]
  '400':
    title: Bad Request
    status: 400
    code: INVALID_REQUEST
    instance: /ladder/all
    detail: maxRarity must be at most 5
    errors:
    - {field: maxRarity, message: must be at most 5}
  '406':
    title: Not Acceptable
    status: 406
    code: NOT_ACCEPTABLE
    instance: /ladder/all
    detail: 'the Accept header allows none of [application/json]; send Accept: */*'
    errors: []
findBatch:
  '200':
    batch:
      results:
      - found: true
        steps: 4
        path: [cold, cord, card, ward, warm]
        dictionary: en
        rareWords: []
      - found: true
        steps: 6
        path: [ape, aye, rye, rue, run, ran, man]
        dictionary: en
        rareWords: []
  '400':
    title: Bad Request
    status: 400
    code: INVALID_REQUEST
    instance: /ladder/batch
    detail: maxRarity must be at most 5
    errors:
    - {field: maxRarity, message: must be at most 5}
  '406':
    title: Not Acceptable
    status: 406
    code: NOT_ACCEPTABLE
    instance: /ladder/batch
    detail: 'the Accept header allows none of [application/json]; send Accept: */*'
    errors: []
findGraph:
  '200':
    own-list:
      found: true
      steps: 4
      levels:
      - [hit]
      - [hot]
      - [dot, lot]
      - [dog, log]
      - [cog]
      edges:
      - {from: dog, to: cog}
      - {from: dot, to: dog}
      - {from: hit, to: hot}
      - {from: hot, to: dot}
      - {from: hot, to: lot}
      - {from: log, to: cog}
      - {from: lot, to: log}
    english:
      found: true
      steps: 4
      levels:
      - [cold]
      - [cord, wold]
      - [card, corm, word]
      - [ward, worm]
      - [warm]
      edges:
      - {from: card, to: ward}
      - {from: cold, to: cord}
      - {from: cold, to: wold}
      - {from: cord, to: card}
      - {from: cord, to: corm}
      - {from: cord, to: word}
      - {from: corm, to: worm}
      - {from: ward, to: warm}
      - {from: wold, to: word}
      - {from: word, to: ward}
      - {from: word, to: worm}
      - {from: worm, to: warm}
      dictionary: en
    more-moves:
      found: true
      steps: 4
      levels:
      - [tea]
      - [eat, teas]
      - [east, oat]
      - [oast]
      - [toast]
      edges:
      - {from: east, to: oast}
      - {from: eat, to: east}
      - {from: eat, to: oat}
      - {from: oast, to: toast}
      - {from: oat, to: oast}
      - {from: tea, to: eat}
      - {from: tea, to: teas}
      - {from: teas, to: east}
      dictionary: en
  '400':
    title: Bad Request
    status: 400
    code: INVALID_REQUEST
    instance: /ladder/graph
    detail: maxRarity must be at most 5
    errors:
    - {field: maxRarity, message: must be at most 5}
  '406':
    title: Not Acceptable
    status: 406
    code: NOT_ACCEPTABLE
    instance: /ladder/graph
    detail: 'the Accept header allows none of [application/json]; send Accept: */*'
    errors: []
findLadder:
  '200':
    own-list:
      found: true
      steps: 4
      path: [hit, hot, dot, dog, cog]
    english:
      found: true
      steps: 4
      path: [cold, cord, card, ward, warm]
      dictionary: en
      rareWords: []
    common-words:
      found: true
      steps: 3
      path: [poor, moor, mood, good]
      shortestSteps: 2
      dictionary: en
      rareWords: []
    more-moves:
      found: true
      steps: 4
      path: [tea, eat, east, oast, toast]
      dictionary: en
      rareWords: [oast]
    french:
      found: true
      steps: 2
      path: [père, mère, mare]
  '400':
    title: Bad Request
    status: 400
    code: INVALID_REQUEST
    instance: /ladder
    detail: maxRarity must be at most 5
    errors:
    - {field: maxRarity, message: must be at most 5}
  '406':
    title: Not Acceptable
    status: 406
    code: NOT_ACCEPTABLE
    instance: /ladder
    detail: 'the Accept header allows none of [application/json]; send Accept: */*'
    errors: []
getDictionary:
  '200':
    name: en
    wordCount: 115931
    sha256: f836b09561e4a8a375800ca7f4a3ba91a9b7589fb17be4b4656072f9298d1e3c
    lengths:
    - {length: 1, wordCount: 3, edges: 3, components: 1, largestComponent: 3, isolated: 0}
    - {length: 2, wordCount: 79, edges: 395, components: 1, largestComponent: 79, isolated: 0}
    - {length: 3, wordCount: 804, edges: 5495, components: 11, largestComponent: 794, isolated: 10}
    - {length: 4, wordCount: 3194, edges: 15516, components: 95, largestComponent: 3073, isolated: 79}
    - {length: 5, wordCount: 6520, edges: 15930, components: 929, largestComponent: 5218, isolated: 742}
    - {length: 6, wordCount: 10944, edges: 14993, components: 3865, largestComponent: 5051, isolated: 2959}
    - {length: 7, wordCount: 15666, edges: 13310, components: 8082, largestComponent: 2772, isolated: 6426}
    - {length: 8, wordCount: 17771, edges: 7113, components: 12241, largestComponent: 543, isolated: 9922}
    - {length: 9, wordCount: 17346, edges: 4118, components: 13796, largestComponent: 50, isolated: 11599}
    - {length: 10, wordCount: 14823, edges: 2888, components: 12333, largestComponent: 25, isolated: 10635}
    - {length: 11, wordCount: 11099, edges: 1833, components: 9507, largestComponent: 10, isolated: 8347}
    - {length: 12, wordCount: 7549, edges: 1184, components: 6508, largestComponent: 14, isolated: 5715}
    - {length: 13, wordCount: 4716, edges: 664, components: 4112, largestComponent: 8, isolated: 3631}
    - {length: 14, wordCount: 2632, edges: 369, components: 2303, largestComponent: 7, isolated: 2057}
    - {length: 15, wordCount: 1443, edges: 176, components: 1276, largestComponent: 5, isolated: 1135}
    - {length: 16, wordCount: 691, edges: 71, components: 627, largestComponent: 5, isolated: 580}
    - {length: 17, wordCount: 383, edges: 55, components: 333, largestComponent: 5, isolated: 297}
    - {length: 18, wordCount: 139, edges: 11, components: 128, largestComponent: 2, isolated: 117}
    - {length: 19, wordCount: 76, edges: 6, components: 70, largestComponent: 2, isolated: 64}
    - {length: 20, wordCount: 25, edges: 5, components: 20, largestComponent: 2, isolated: 15}
    - {length: 21, wordCount: 11, edges: 1, components: 10, largestComponent: 2, isolated: 9}
    - {length: 22, wordCount: 6, edges: 1, components: 5, largestComponent: 2, isolated: 4}
    - {length: 23, wordCount: 2, edges: 0, components: 2, largestComponent: 1, isolated: 2}
    - {length: 25, wordCount: 1, edges: 0, components: 1, largestComponent: 1, isolated: 1}
    - {length: 27, wordCount: 1, edges: 0, components: 1, largestComponent: 1, isolated: 1}
    - {length: 28, wordCount: 1, edges: 0, components: 1, largestComponent: 1, isolated: 1}
    - {length: 29, wordCount: 2, edges: 0, components: 2, largestComponent: 1, isolated: 2}
    - {length: 30, wordCount: 1, edges: 0, components: 1, largestComponent: 1, isolated: 1}
    - {length: 31, wordCount: 1, edges: 0, components: 1, largestComponent: 1, isolated: 1}
    - {length: 34, wordCount: 1, edges: 0, components: 1, largestComponent: 1, isolated: 1}
    - {length: 45, wordCount: 1, edges: 0, components: 1, largestComponent: 1, isolated: 1}
  '400':
    title: Bad Request
    status: 400
    code: INVALID_REQUEST
    instance: /dictionaries/en
    detail: maxRarity is not a known query parameter; this route takes none
    errors:
    - {field: maxRarity, message: is not a known query parameter}
  '404':
    title: Not Found
    status: 404
    code: NOT_FOUND
    instance: /dictionaries/klingon
    detail: 'there is no dictionary ''klingon''; GET /dictionaries lists the known ones: en, en-us'
    errors: []
  '406':
    title: Not Acceptable
    status: 406
    code: NOT_ACCEPTABLE
    instance: /dictionaries/en
    detail: 'the Accept header allows none of [application/json]; send Accept: */*'
    errors: []
getFilledLadder:
  '200':
    found: true
    ladders:
    - [head, heal, teal, tell, tall, tail]
    more: false
    unlisted: []
    dictionary: en
  '400':
    title: Bad Request
    status: 400
    code: INVALID_REQUEST
    instance: /ladder/fill
    detail: maxRarity must be at most 5
    errors:
    - {field: maxRarity, message: must be at most 5}
  '406':
    title: Not Acceptable
    status: 406
    code: NOT_ACCEPTABLE
    instance: /ladder/fill
    detail: 'the Accept header allows none of [application/json]; send Accept: */*'
    errors: []
getLadder:
  '200':
    found: true
    steps: 4
    path: [cold, cord, card, ward, warm]
    dictionary: en
    rareWords: []
  '400':
    title: Bad Request
    status: 400
    code: INVALID_REQUEST
    instance: /ladder
    detail: maxRarity must be at most 5
    errors:
    - {field: maxRarity, message: must be at most 5}
  '406':
    title: Not Acceptable
    status: 406
    code: NOT_ACCEPTABLE
    instance: /ladder
    detail: 'the Accept header allows none of [application/json]; send Accept: */*'
    errors: []
getLesson:
  '200':
    practice: [rain, train, play]
    ignored: []
    ladders:
    - path: [trail, train, rain, plain, play]
      moves: [Change a letter., Remove a letter., Change a letter into two letters., Change two letters into a letter.]
      clues: {train: An engine and its cars running on rails, rain: Water that falls from clouds, plain: 'Simple, with nothing
          fancy added', play: Have fun with toys or games}
    unused: []
    seed: monday
    dictionary: en-us
  '400':
    title: Bad Request
    status: 400
    code: INVALID_REQUEST
    instance: /lessons
    detail: maxRarity must be at most 5
    errors:
    - {field: maxRarity, message: must be at most 5}
  '406':
    title: Not Acceptable
    status: 406
    code: NOT_ACCEPTABLE
    instance: /lessons
    detail: 'the Accept header allows none of [application/json]; send Accept: */*'
    errors: []
getLessonSheet:
  '200': |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="UTF-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta name="referrer" content="no-referrer">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
    <title>Week 3</title>
    <style>
    @page { margin: 14mm; }
    * { box-sizing: border-box; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
    body { max-width: 180mm; margin: 0 auto; color: #000; background: #fff;
      font: 12pt/1.5 Andika, "Century Gothic", Verdana, "Noto Sans", sans-serif; }
    /* Browsers repeat a table's header on each printed page. */
    .pages { display: table; width: 100%; table-layout: fixed; }
    .page-top { display: table-header-group; break-inside: avoid; }
    .page-body { display: table-row-group; }
    .name { display: flex; gap: 8mm; margin: 3mm 0 2mm; }
    .name span { flex: 2; border-bottom: .3mm solid; }
    .name span + span { flex: 1; }
    h1 { margin: 2mm 0 1mm; font-size: 22pt; line-height: 1.2; text-align: center; overflow-wrap: anywhere; }
    .how { margin: 0 4mm 1mm; line-height: 1.6; text-align: center; overflow-wrap: anywhere; }
    .note { margin: 0; font-size: 10pt; text-align: center; }
    .example { display: block; }
    .move { white-space: nowrap; }
    .move b { display: inline-block; width: 6.5mm; margin: 0 .2mm; line-height: 6mm; }
    main { font-size: 0; text-align: center; orphans: 1; widows: 1; }
    .puzzle { display: inline-block; margin: 3mm 2mm 1mm; vertical-align: top; break-inside: avoid; }
    h2 { width: fit-content; min-width: 7mm; margin: 0 auto 1mm; padding: 0 1.5mm; border: .4mm solid;
      border-radius: 4mm; font-size: 11pt; line-height: 6.2mm; }
    table, tbody { display: block; }
    table { --box: var(--largest); padding: 1.5mm .6mm; border: solid; border-width: 0 1mm; border-radius: .6mm; }
    tr { display: flex; align-items: center; }
    td { display: flex; flex: none; align-items: center; justify-content: center; padding: 0; margin: calc(var(--box) * .03);
      width: calc(var(--box) * .94); height: calc(var(--box) * .94);
      font-size: calc(var(--box) * .55); font-weight: bold; line-height: 1; white-space: pre; }
    td, .move b { border: .25mm solid #555; border-radius: 12%; }
    td.changes, .move .changes { border: .7mm solid #000; background: #e4e4e4; }
    .with-clues .puzzle { display: flex; gap: 3mm; align-items: flex-start; margin: 0; padding: 1.5mm 0; border-top: .3mm solid #aaa; }
    .with-clues h2 { flex: none; margin: 2.5mm 0 0; }
    .with-clues table { flex: 1; min-width: 0; padding: 0; border: 0; }
    th { width: calc(100% - var(--box) * var(--columns) - 4mm); margin-inline-start: auto; padding: 0;
      font-size: min(12pt, var(--box) * .4); font-weight: normal; line-height: 1.2; text-align: start; overflow-wrap: anywhere; }
    th small { display: inline-block; color: #333; font-size: 90%; font-style: italic; }
    td.mark { width: calc(var(--box) * .4); border: 0; }
    .lesson .puzzle { padding: 1mm 0; }
    .lesson h2 { margin-top: 1.5mm; }
    .lesson th { font-size: 10.5pt; line-height: 1.15; }
    .bank { margin: 1mm 0 2mm; padding: 1mm 3mm; border: .3mm solid; border-radius: 2mm; font-size: 11pt; line-height: 1.4; }
    .bank bdi { margin-inline-start: 2mm; }
    .key { break-before: page; }
    ol { margin: 6mm 0; padding-left: 14mm; }
    li { padding: .4mm 0; border-bottom: .2mm solid #aaa; font-size: 11pt; break-inside: avoid; overflow-wrap: anywhere; }
    li span { display: inline-block; vertical-align: top; }
    h3 { margin: 0; font-size: 12pt; break-after: avoid; }
    dl { margin: 1mm 0 6mm; font-size: 10pt; overflow-wrap: anywhere; }
    dt { font-weight: bold; break-after: avoid; }
    dd { margin: 0 0 1mm 6mm; }
    footer { break-before: avoid; color: #333; font-size: 9pt; text-align: center; overflow-wrap: anywhere; }
    form { margin-bottom: 10mm; padding: 4mm 5mm; border-radius: 3mm; background: #eef3fb; font-family: system-ui, sans-serif; }
    form h1 { margin: 0; font-size: 18pt; text-align: start; }
    form p { margin: 2mm 0; overflow-wrap: anywhere; }
    label { display: block; margin-top: 3mm; font-weight: bold; }
    textarea, input, select { width: 100%; padding: 2mm; border: 1px solid #667; border-radius: 1mm; background: #fff; font: inherit; }
    button { margin: 4mm 2mm 1mm 0; padding: 3mm 5mm; border: 1px solid #1d4ed8; border-radius: 2mm; color: #fff; background: #1d4ed8; font: inherit; }
    button + button { color: #1d4ed8; background: #fff; }
    .taken bdi, .ignored bdi { padding: .3mm 1.5mm; border-radius: 1mm; background: #d4ecd4; line-height: 1.9; }
    .ignored bdi { color: #444; background: #dde1e8; }
    .mistake { padding: 2mm 3mm; border-left: 1.5mm solid #b91c1c; background: #fff; }
    @media print { form { display: none; } }
    @media screen {
      body { max-width: 186mm; padding: 6mm 3mm; }
      table { --box: min(var(--largest), (100vw - 20mm) / var(--columns)); }
      .key { margin-top: 20mm; border-top: .3mm dashed; }
    }
    /* On a phone, a clue stands above its boxes. */
    @media screen and (max-width: 150mm) {
      .with-clues tr { flex-wrap: wrap; }
      th { order: -1; width: 100%; font-size: 12pt; }
      th:not(:empty) { margin: 2mm 0 1mm; }
    }
    </style>
    </head>
    <body>
    <form action="worksheet" method="post" lang="en">
    <h1>Make a spelling lesson</h1>
    <p>Paste this week's list as it is. You get word ladders with clues that lead to its words, and an answer key.</p>

    <label for="practice">Words to practice</label>
    <textarea id="practice" name="practice" rows="6" dir="auto" autocapitalize="none" placeholder="rain, train, play, stay" required>
    rain&#10;train&#10;play</textarea>
    <p class="taken"><b>3 words taken:</b> <bdi>rain</bdi> <bdi>train</bdi> <bdi>play</bdi></p>



    <p>To drop a word, delete it above. To add one that was passed over, put it on a line of its own, in small letters.</p>
    <label for="title">Title (optional)</label>
    <input id="title" name="title" value="Week 3" dir="auto" placeholder="Week 3">
    <label for="steps">Most words to write in one ladder</label>
    <select id="steps" name="steps"><option>1</option><option>2</option><option>3</option><option>4</option><option>5</option><option>6</option><option>7</option><option>8</option><option>9</option><option selected>10</option></select>
    <input type="hidden" name="dictionary" value="en-us"><input type="hidden" name="maxRarity" value="1">
    <button name="seed" value="monday">Make the sheet</button><button>Get another sheet</button>
    <p>Your sheet is below. To print it, choose Print in your browser's menu. This form is not printed. To keep or share the sheet, copy this page's address.</p>
    </form>

    <div class="pages">
    <div class="page-top"><p class="name"><span>Name</span><span>Date</span><small>#d618</small></p></div>
    <div class="page-body">
    <header>
    <h1 dir="auto">Week 3</h1>
    <p class="how" dir="auto">Start at the top. Use the hints to write each new word in its boxes.</p>



    </header>
    <main class="with-clues lesson">
    <div class="puzzle"><h2>1</h2><table lang="en" style="--largest:10.00mm;--columns:5"><tr><td>t</td><td>r</td><td>a</td><td>i</td><td>l</td><th></th></tr><tr><td></td><td></td><td></td><td></td><td></td><th><span dir="auto">An engine and its cars running on rails</span> <small>Change a letter.</small></th></tr><tr><td></td><td></td><td></td><td></td><th><span dir="auto">Water that falls from clouds</span> <small>Remove a letter.</small></th></tr><tr><td></td><td></td><td></td><td></td><td></td><th><span dir="auto">Simple, with nothing fancy added</span> <small>Change a letter into two letters.</small></th></tr><tr><td></td><td></td><td></td><td></td><th><span dir="auto">Have fun with toys or games</span> <small>Change two letters into a letter.</small></th></tr></table></div>
    </main>
    </div>
    </div>
    <section class="key">
    <h1>Answer key</h1>
    <p class="how" dir="auto">Week 3 <small>#d618</small></p>
    <p class="note">Other answers can be right too.</p>
    <ol>
    <li><span lang="en"><bdi>trail</bdi> → <bdi>train</bdi> → <bdi>rain</bdi> → <bdi>plain</bdi> → <bdi>play</bdi></span></li>
    </ol>
    <footer>List: en-us. Seed: monday</footer>
    </section>
    </body>
    </html>
  '400':
    title: Bad Request
    status: 400
    code: INVALID_REQUEST
    instance: /lessons/worksheet
    detail: maxRarity must be at most 5
    errors:
    - {field: maxRarity, message: must be at most 5}
  '406':
    title: Not Acceptable
    status: 406
    code: NOT_ACCEPTABLE
    instance: /lessons/worksheet
    detail: 'the Accept header allows none of [text/html, application/json, application/problem+json]; send Accept: */*'
    errors: []
  '422':
    title: Unprocessable Content
    status: 422
    code: NO_SUCH_PUZZLE
    instance: /lessons/worksheet
    detail: No ladder of easy enough words leads to 'environment'; practice it another way.
    errors: []
getLongest:
  '200':
    found: true
    steps: 30
    path: [amigo, amino, amine, amide, abide, abode, anode, anole, anile, anise, arise, prise, poise, posse, passe, parse,
      purse, burse, burst, buret, beret, beset, besot, besom, bosom, boson, boron, baron, bacon, racon, radon]
    dictionary: en
    rareWords: [amino, amine, amide, anode, anole, anile, anise, posse, burse, buret, besot, besom, boson, boron, racon]
  '400':
    title: Bad Request
    status: 400
    code: INVALID_REQUEST
    instance: /dictionaries/en/longest
    detail: maxRarity is not a known query parameter; the known ones are length, showHidden
    errors:
    - {field: maxRarity, message: is not a known query parameter}
  '404':
    title: Not Found
    status: 404
    code: NOT_FOUND
    instance: /dictionaries/klingon/longest
    detail: 'there is no dictionary ''klingon''; GET /dictionaries lists the known ones: en, en-us'
    errors: []
  '406':
    title: Not Acceptable
    status: 406
    code: NOT_ACCEPTABLE
    instance: /dictionaries/en/longest
    detail: 'the Accept header allows none of [application/json]; send Accept: */*'
    errors: []
getPicture:
  '200': |
    <svg xmlns="http://www.w3.org/2000/svg" role="img" width="554" height="186" viewBox="0 0 554 186">
    <title>cold to warm in 4 steps</title>
    <meta xmlns="http://www.w3.org/1999/xhtml" name="viewport" content="width=device-width, initial-scale=1"/>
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
  '400':
    title: Bad Request
    status: 400
    code: INVALID_REQUEST
    instance: /ladder/graph.svg
    detail: maxRarity must be at most 5
    errors:
    - {field: maxRarity, message: must be at most 5}
  '406':
    title: Not Acceptable
    status: 406
    code: NOT_ACCEPTABLE
    instance: /ladder/graph.svg
    detail: 'the Accept header allows none of [image/svg+xml, application/json, application/problem+json]; send Accept: */*'
    errors: []
getPuzzle:
  '200':
    begin: dull
    target: tyre
    steps: 5
    path: [dull, dill, till, tile, tire, tyre]
    count: '5'
    seed: '2026-12-25'
    clues: {dull: 'Boring, or not sharp', dill: Herb that flavors pickles, till: 'Up to the time of: wait ___ tomorrow', tile: A
        flat square on a bathroom wall or floor, tire: The rubber ring around a wheel}
  '400':
    title: Bad Request
    status: 400
    code: INVALID_REQUEST
    instance: /dictionaries/en/puzzle
    detail: maxRarity must be at most 5
    errors:
    - {field: maxRarity, message: must be at most 5}
  '404':
    title: Not Found
    status: 404
    code: NOT_FOUND
    instance: /dictionaries/klingon/puzzle
    detail: 'there is no dictionary ''klingon''; GET /dictionaries lists the known ones: en, en-us'
    errors: []
  '406':
    title: Not Acceptable
    status: 406
    code: NOT_ACCEPTABLE
    instance: /dictionaries/en/puzzle
    detail: 'the Accept header allows none of [application/json]; send Accept: */*'
    errors: []
  '422':
    title: Unprocessable Content
    status: 422
    code: NO_SUCH_PUZZLE
    instance: /dictionaries/en/puzzle
    detail: target 'xqzd' is not in the dictionary en
    errors: []
getSeries:
  '200':
    puzzles:
    - begin: core
      target: rung
      steps: 5
      path: [core, code, rode, rude, rune, rung]
      count: '27'
      ways: '7'
      clues: {core: 'Middle of an apple, where the seeds are', code: Secret way of writing messages, rode: Traveled on a horse
          or a bike, rude: Not polite, rune: A letter of the old Viking alphabet, rung: One step of a ladder}
    - begin: grow
      target: toss
      steps: 5
      path: [grow, brow, bros, boos, boss, toss]
      count: '1'
      ways: '1'
      clues: {grow: Get bigger, brow: Your forehead, boss: Person in charge at work, toss: 'Throw lightly, or flip a coin'}
    - begin: team
      target: gang
      steps: 5
      path: [team, teas, tens, tans, tang, gang]
      count: '1'
      ways: '1'
      clues: {team: A group of players on the same side, teas: Hot drinks made by soaking dried leaves, tang: 'A sharp flavor,
          like the one lemon gives', gang: 'A band of robbers, or a group of friends'}
    exhausted: false
    seed: season-1
    dictionary: en
  '400':
    title: Bad Request
    status: 400
    code: INVALID_REQUEST
    instance: /puzzles
    detail: maxRarity must be at most 5
    errors:
    - {field: maxRarity, message: must be at most 5}
  '406':
    title: Not Acceptable
    status: 406
    code: NOT_ACCEPTABLE
    instance: /puzzles
    detail: 'the Accept header allows none of [application/json]; send Accept: */*'
    errors: []
  '422':
    title: Unprocessable Content
    status: 422
    code: NO_SUCH_PUZZLE
    instance: /puzzles
    detail: target 'xqzd' is not in the word list; choose a listed word
    errors: []
getWord:
  '200':
    word: cold
    rarity: 1
    neighbors: [bold, coed, cola, cole, coli, cols, colt, coly, cord, fold, gold, hold, mold, sold, told, wold]
    clue: The opposite of hot
  '400':
    title: Bad Request
    status: 400
    code: INVALID_REQUEST
    instance: /dictionaries/en/words/cold
    detail: maxRarity must be at most 5
    errors:
    - {field: maxRarity, message: must be at most 5}
  '404':
    title: Not Found
    status: 404
    code: NOT_FOUND
    instance: /dictionaries/klingon/words/cold
    detail: 'there is no dictionary ''klingon''; GET /dictionaries lists the known ones: en, en-us'
    errors: []
  '406':
    title: Not Acceptable
    status: 406
    code: NOT_ACCEPTABLE
    instance: /dictionaries/en/words/cold
    detail: 'the Accept header allows none of [application/json]; send Accept: */*'
    errors: []
getWorksheet:
  '200': |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="UTF-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta name="referrer" content="no-referrer">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
    <title>Room 12</title>
    <style>
    @page { margin: 14mm; }
    * { box-sizing: border-box; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
    body { max-width: 180mm; margin: 0 auto; color: #000; background: #fff;
      font: 12pt/1.5 Andika, "Century Gothic", Verdana, "Noto Sans", sans-serif; }
    /* Browsers repeat a table's header on each printed page. */
    .pages { display: table; width: 100%; table-layout: fixed; }
    .page-top { display: table-header-group; break-inside: avoid; }
    .page-body { display: table-row-group; }
    .name { display: flex; gap: 8mm; margin: 3mm 0 2mm; }
    .name span { flex: 2; border-bottom: .3mm solid; }
    .name span + span { flex: 1; }
    h1 { margin: 2mm 0 1mm; font-size: 22pt; line-height: 1.2; text-align: center; overflow-wrap: anywhere; }
    .how { margin: 0 4mm 1mm; line-height: 1.6; text-align: center; overflow-wrap: anywhere; }
    .note { margin: 0; font-size: 10pt; text-align: center; }
    .example { display: block; }
    .move { white-space: nowrap; }
    .move b { display: inline-block; width: 6.5mm; margin: 0 .2mm; line-height: 6mm; }
    main { font-size: 0; text-align: center; orphans: 1; widows: 1; }
    .puzzle { display: inline-block; margin: 3mm 2mm 1mm; vertical-align: top; break-inside: avoid; }
    h2 { width: fit-content; min-width: 7mm; margin: 0 auto 1mm; padding: 0 1.5mm; border: .4mm solid;
      border-radius: 4mm; font-size: 11pt; line-height: 6.2mm; }
    table, tbody { display: block; }
    table { --box: var(--largest); padding: 1.5mm .6mm; border: solid; border-width: 0 1mm; border-radius: .6mm; }
    tr { display: flex; align-items: center; }
    td { display: flex; flex: none; align-items: center; justify-content: center; padding: 0; margin: calc(var(--box) * .03);
      width: calc(var(--box) * .94); height: calc(var(--box) * .94);
      font-size: calc(var(--box) * .55); font-weight: bold; line-height: 1; white-space: pre; }
    td, .move b { border: .25mm solid #555; border-radius: 12%; }
    td.changes, .move .changes { border: .7mm solid #000; background: #e4e4e4; }
    .with-clues .puzzle { display: flex; gap: 3mm; align-items: flex-start; margin: 0; padding: 1.5mm 0; border-top: .3mm solid #aaa; }
    .with-clues h2 { flex: none; margin: 2.5mm 0 0; }
    .with-clues table { flex: 1; min-width: 0; padding: 0; border: 0; }
    th { width: calc(100% - var(--box) * var(--columns) - 4mm); margin-inline-start: auto; padding: 0;
      font-size: min(12pt, var(--box) * .4); font-weight: normal; line-height: 1.2; text-align: start; overflow-wrap: anywhere; }
    th small { display: inline-block; color: #333; font-size: 90%; font-style: italic; }
    td.mark { width: calc(var(--box) * .4); border: 0; }
    .lesson .puzzle { padding: 1mm 0; }
    .lesson h2 { margin-top: 1.5mm; }
    .lesson th { font-size: 10.5pt; line-height: 1.15; }
    .bank { margin: 1mm 0 2mm; padding: 1mm 3mm; border: .3mm solid; border-radius: 2mm; font-size: 11pt; line-height: 1.4; }
    .bank bdi { margin-inline-start: 2mm; }
    .key { break-before: page; }
    ol { margin: 6mm 0; padding-left: 14mm; }
    li { padding: .4mm 0; border-bottom: .2mm solid #aaa; font-size: 11pt; break-inside: avoid; overflow-wrap: anywhere; }
    li span { display: inline-block; vertical-align: top; }
    h3 { margin: 0; font-size: 12pt; break-after: avoid; }
    dl { margin: 1mm 0 6mm; font-size: 10pt; overflow-wrap: anywhere; }
    dt { font-weight: bold; break-after: avoid; }
    dd { margin: 0 0 1mm 6mm; }
    footer { break-before: avoid; color: #333; font-size: 9pt; text-align: center; overflow-wrap: anywhere; }
    form { margin-bottom: 10mm; padding: 4mm 5mm; border-radius: 3mm; background: #eef3fb; font-family: system-ui, sans-serif; }
    form h1 { margin: 0; font-size: 18pt; text-align: start; }
    form p { margin: 2mm 0; overflow-wrap: anywhere; }
    label { display: block; margin-top: 3mm; font-weight: bold; }
    textarea, input, select { width: 100%; padding: 2mm; border: 1px solid #667; border-radius: 1mm; background: #fff; font: inherit; }
    button { margin: 4mm 2mm 1mm 0; padding: 3mm 5mm; border: 1px solid #1d4ed8; border-radius: 2mm; color: #fff; background: #1d4ed8; font: inherit; }
    button + button { color: #1d4ed8; background: #fff; }
    .taken bdi, .ignored bdi { padding: .3mm 1.5mm; border-radius: 1mm; background: #d4ecd4; line-height: 1.9; }
    .ignored bdi { color: #444; background: #dde1e8; }
    .mistake { padding: 2mm 3mm; border-left: 1.5mm solid #b91c1c; background: #fff; }
    @media print { form { display: none; } }
    @media screen {
      body { max-width: 186mm; padding: 6mm 3mm; }
      table { --box: min(var(--largest), (100vw - 20mm) / var(--columns)); }
      .key { margin-top: 20mm; border-top: .3mm dashed; }
    }
    /* On a phone, a clue stands above its boxes. */
    @media screen and (max-width: 150mm) {
      .with-clues tr { flex-wrap: wrap; }
      th { order: -1; width: 100%; font-size: 12pt; }
      th:not(:empty) { margin: 2mm 0 1mm; }
    }
    </style>
    </head>
    <body>

    <div class="pages">
    <div class="page-top"><p class="name"><span>Name</span><span>Date</span><small>#d9a9</small></p></div>
    <div class="page-body">
    <header>
    <h1 dir="auto">Room 12</h1>
    <p class="how" dir="auto">Climb down each ladder. Change only the shaded letter to make a new word. <span class="example"><span class="move"><b>c</b><b>a</b><b>t</b></span> → <span class="move"><b class="changes">h</b><b>a</b><b>t</b></span></span></p>



    </header>
    <main>
    <div class="puzzle"><h2>1</h2><table lang="en" style="--largest:12.67mm;--columns:4"><tr><td>l</td><td>i</td><td>f</td><td>e</td></tr><tr><td></td><td></td><td></td><td class="changes"></td></tr><tr><td></td><td></td><td class="changes"></td><td></td></tr><tr><td></td><td class="changes"></td><td></td><td></td></tr><tr><td class="changes"></td><td></td><td></td><td></td></tr><tr><td>c</td><td>a</td><td>s</td><td class="changes">h</td></tr></table></div>
    <div class="puzzle"><h2>2</h2><table lang="en" style="--largest:12.67mm;--columns:4"><tr><td>c</td><td>o</td><td>l</td><td>t</td></tr><tr><td class="changes"></td><td></td><td></td><td></td></tr><tr><td></td><td></td><td></td><td class="changes"></td></tr><tr><td></td><td></td><td class="changes"></td><td></td></tr><tr><td></td><td class="changes"></td><td></td><td></td></tr><tr><td class="changes">k</td><td>i</td><td>n</td><td>d</td></tr></table></div>
    <div class="puzzle"><h2>3</h2><table lang="en" style="--largest:12.67mm;--columns:4"><tr><td>w</td><td>a</td><td>r</td><td>y</td></tr><tr><td></td><td></td><td></td><td class="changes"></td></tr><tr><td class="changes"></td><td></td><td></td><td></td></tr><tr><td></td><td></td><td></td><td class="changes"></td></tr><tr><td></td><td></td><td class="changes"></td><td></td></tr><tr><td class="changes">s</td><td>a</td><td>c</td><td>k</td></tr></table></div>
    </main>
    </div>
    </div>
    <section class="key">
    <h1>Answer key</h1>
    <p class="how" dir="auto">Room 12 <small>#d9a9</small></p>
    <p class="note">Other answers can be right too.</p>
    <ol>
    <li><span lang="en"><bdi>life</bdi> → <bdi>lift</bdi> → <bdi>list</bdi> → <bdi>last</bdi> → <bdi>cast</bdi> → <bdi>cash</bdi></span></li>
    <li><span lang="en"><bdi>colt</bdi> → <bdi>bolt</bdi> → <bdi>bold</bdi> → <bdi>bond</bdi> → <bdi>bind</bdi> → <bdi>kind</bdi></span></li>
    <li><span lang="en"><bdi>wary</bdi> → <bdi>warn</bdi> → <bdi>barn</bdi> → <bdi>bark</bdi> → <bdi>back</bdi> → <bdi>sack</bdi></span></li>
    </ol>
    <footer>List: en-us. Seed: season-1</footer>
    </section>
    </body>
    </html>
  '400':
    title: Bad Request
    status: 400
    code: INVALID_REQUEST
    instance: /puzzles/worksheet
    detail: maxRarity must be at most 5
    errors:
    - {field: maxRarity, message: must be at most 5}
  '406':
    title: Not Acceptable
    status: 406
    code: NOT_ACCEPTABLE
    instance: /puzzles/worksheet
    detail: 'the Accept header allows none of [text/html, application/json, application/problem+json]; send Accept: */*'
    errors: []
  '422':
    title: Unprocessable Content
    status: 422
    code: NO_SUCH_PUZZLE
    instance: /puzzles/worksheet
    detail: target 'xqzd' is not in the word list; choose a listed word
    errors: []
listDictionaries:
  '200':
    dictionaries:
    - {name: en, wordCount: 115931, sha256: f836b09561e4a8a375800ca7f4a3ba91a9b7589fb17be4b4656072f9298d1e3c}
    - {name: en-us, wordCount: 116464, sha256: 2bed683dd3f9912b4764403f0a72922e7ae45a21a3edfd0acfff47305b104734, language: en}
  '400':
    title: Bad Request
    status: 400
    code: INVALID_REQUEST
    instance: /dictionaries
    detail: maxRarity is not a known query parameter; this route takes none
    errors:
    - {field: maxRarity, message: is not a known query parameter}
  '406':
    title: Not Acceptable
    status: 406
    code: NOT_ACCEPTABLE
    instance: /dictionaries
    detail: 'the Accept header allows none of [application/json]; send Accept: */*'
    errors: []
makeLessonSheet:
  '200':
    spelling: |
      <!DOCTYPE html>
      <html lang="en">
      <head>
      <meta charset="UTF-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta name="referrer" content="no-referrer">
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
      <title>Word Ladders</title>
      <style>
      @page { margin: 14mm; }
      * { box-sizing: border-box; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
      body { max-width: 180mm; margin: 0 auto; color: #000; background: #fff;
        font: 12pt/1.5 Andika, "Century Gothic", Verdana, "Noto Sans", sans-serif; }
      /* Browsers repeat a table's header on each printed page. */
      .pages { display: table; width: 100%; table-layout: fixed; }
      .page-top { display: table-header-group; break-inside: avoid; }
      .page-body { display: table-row-group; }
      .name { display: flex; gap: 8mm; margin: 3mm 0 2mm; }
      .name span { flex: 2; border-bottom: .3mm solid; }
      .name span + span { flex: 1; }
      h1 { margin: 2mm 0 1mm; font-size: 22pt; line-height: 1.2; text-align: center; overflow-wrap: anywhere; }
      .how { margin: 0 4mm 1mm; line-height: 1.6; text-align: center; overflow-wrap: anywhere; }
      .note { margin: 0; font-size: 10pt; text-align: center; }
      .example { display: block; }
      .move { white-space: nowrap; }
      .move b { display: inline-block; width: 6.5mm; margin: 0 .2mm; line-height: 6mm; }
      main { font-size: 0; text-align: center; orphans: 1; widows: 1; }
      .puzzle { display: inline-block; margin: 3mm 2mm 1mm; vertical-align: top; break-inside: avoid; }
      h2 { width: fit-content; min-width: 7mm; margin: 0 auto 1mm; padding: 0 1.5mm; border: .4mm solid;
        border-radius: 4mm; font-size: 11pt; line-height: 6.2mm; }
      table, tbody { display: block; }
      table { --box: var(--largest); padding: 1.5mm .6mm; border: solid; border-width: 0 1mm; border-radius: .6mm; }
      tr { display: flex; align-items: center; }
      td { display: flex; flex: none; align-items: center; justify-content: center; padding: 0; margin: calc(var(--box) * .03);
        width: calc(var(--box) * .94); height: calc(var(--box) * .94);
        font-size: calc(var(--box) * .55); font-weight: bold; line-height: 1; white-space: pre; }
      td, .move b { border: .25mm solid #555; border-radius: 12%; }
      td.changes, .move .changes { border: .7mm solid #000; background: #e4e4e4; }
      .with-clues .puzzle { display: flex; gap: 3mm; align-items: flex-start; margin: 0; padding: 1.5mm 0; border-top: .3mm solid #aaa; }
      .with-clues h2 { flex: none; margin: 2.5mm 0 0; }
      .with-clues table { flex: 1; min-width: 0; padding: 0; border: 0; }
      th { width: calc(100% - var(--box) * var(--columns) - 4mm); margin-inline-start: auto; padding: 0;
        font-size: min(12pt, var(--box) * .4); font-weight: normal; line-height: 1.2; text-align: start; overflow-wrap: anywhere; }
      th small { display: inline-block; color: #333; font-size: 90%; font-style: italic; }
      td.mark { width: calc(var(--box) * .4); border: 0; }
      .lesson .puzzle { padding: 1mm 0; }
      .lesson h2 { margin-top: 1.5mm; }
      .lesson th { font-size: 10.5pt; line-height: 1.15; }
      .bank { margin: 1mm 0 2mm; padding: 1mm 3mm; border: .3mm solid; border-radius: 2mm; font-size: 11pt; line-height: 1.4; }
      .bank bdi { margin-inline-start: 2mm; }
      .key { break-before: page; }
      ol { margin: 6mm 0; padding-left: 14mm; }
      li { padding: .4mm 0; border-bottom: .2mm solid #aaa; font-size: 11pt; break-inside: avoid; overflow-wrap: anywhere; }
      li span { display: inline-block; vertical-align: top; }
      h3 { margin: 0; font-size: 12pt; break-after: avoid; }
      dl { margin: 1mm 0 6mm; font-size: 10pt; overflow-wrap: anywhere; }
      dt { font-weight: bold; break-after: avoid; }
      dd { margin: 0 0 1mm 6mm; }
      footer { break-before: avoid; color: #333; font-size: 9pt; text-align: center; overflow-wrap: anywhere; }
      form { margin-bottom: 10mm; padding: 4mm 5mm; border-radius: 3mm; background: #eef3fb; font-family: system-ui, sans-serif; }
      form h1 { margin: 0; font-size: 18pt; text-align: start; }
      form p { margin: 2mm 0; overflow-wrap: anywhere; }
      label { display: block; margin-top: 3mm; font-weight: bold; }
      textarea, input, select { width: 100%; padding: 2mm; border: 1px solid #667; border-radius: 1mm; background: #fff; font: inherit; }
      button { margin: 4mm 2mm 1mm 0; padding: 3mm 5mm; border: 1px solid #1d4ed8; border-radius: 2mm; color: #fff; background: #1d4ed8; font: inherit; }
      button + button { color: #1d4ed8; background: #fff; }
      .taken bdi, .ignored bdi { padding: .3mm 1.5mm; border-radius: 1mm; background: #d4ecd4; line-height: 1.9; }
      .ignored bdi { color: #444; background: #dde1e8; }
      .mistake { padding: 2mm 3mm; border-left: 1.5mm solid #b91c1c; background: #fff; }
      @media print { form { display: none; } }
      @media screen {
        body { max-width: 186mm; padding: 6mm 3mm; }
        table { --box: min(var(--largest), (100vw - 20mm) / var(--columns)); }
        .key { margin-top: 20mm; border-top: .3mm dashed; }
      }
      /* On a phone, a clue stands above its boxes. */
      @media screen and (max-width: 150mm) {
        .with-clues tr { flex-wrap: wrap; }
        th { order: -1; width: 100%; font-size: 12pt; }
        th:not(:empty) { margin: 2mm 0 1mm; }
      }
      </style>
      </head>
      <body>
      <form action="worksheet" method="post" lang="en">
      <h1>Make a spelling lesson</h1>
      <p>Paste this week's list as it is. You get word ladders with clues that lead to its words, and an answer key.</p>

      <label for="practice">Words to practice</label>
      <textarea id="practice" name="practice" rows="6" dir="auto" autocapitalize="none" placeholder="rain, train, play, stay" required>
      rain&#10;train&#10;play&#10;because</textarea>
      <p class="taken"><b>4 words taken:</b> <bdi>rain</bdi> <bdi>train</bdi> <bdi>play</bdi> <bdi>because</bdi></p>



      <p>To drop a word, delete it above. To add one that was passed over, put it on a line of its own, in small letters.</p>
      <label for="title">Title (optional)</label>
      <input id="title" name="title" value="" dir="auto" placeholder="Week 3">
      <label for="steps">Most words to write in one ladder</label>
      <select id="steps" name="steps"><option>1</option><option>2</option><option>3</option><option>4</option><option>5</option><option>6</option><option>7</option><option>8</option><option>9</option><option selected>10</option></select>
      <input type="hidden" name="dictionary" value="en-us"><input type="hidden" name="maxRarity" value="1">
      <button name="seed" value="monday">Make the sheet</button><button>Get another sheet</button>
      <p>Your sheet is below. To print it, choose Print in your browser's menu. This form is not printed. To keep or share the sheet, copy this page's address.</p>
      </form>

      <div class="pages">
      <div class="page-top"><p class="name"><span>Name</span><span>Date</span><small>#d618</small></p></div>
      <div class="page-body">
      <header>
      <h1 dir="auto">Word Ladders</h1>
      <p class="how" dir="auto">Start at the top. Use the hints to write each new word in its boxes.</p>



      </header>
      <main class="with-clues lesson">
      <div class="puzzle"><h2>1</h2><table lang="en" style="--largest:10.00mm;--columns:7"><tr><td>c</td><td>a</td><td>u</td><td>s</td><td>e</td><th></th></tr><tr><td></td><td></td><td></td><td></td><td></td><td></td><td></td><th><span dir="auto">For the reason that; a word that answers &quot;Why?&quot;</span> <small>Add two letters.</small></th></tr></table></div>
      <div class="puzzle"><h2>2</h2><table lang="en" style="--largest:10.00mm;--columns:5"><tr><td>t</td><td>r</td><td>a</td><td>i</td><td>l</td><th></th></tr><tr><td></td><td></td><td></td><td></td><td></td><th><span dir="auto">An engine and its cars running on rails</span> <small>Change a letter.</small></th></tr><tr><td></td><td></td><td></td><td></td><th><span dir="auto">Water that falls from clouds</span> <small>Remove a letter.</small></th></tr><tr><td></td><td></td><td></td><td></td><td></td><th><span dir="auto">Simple, with nothing fancy added</span> <small>Change a letter into two letters.</small></th></tr><tr><td></td><td></td><td></td><td></td><th><span dir="auto">Have fun with toys or games</span> <small>Change two letters into a letter.</small></th></tr></table></div>
      </main>
      </div>
      </div>
      <section class="key">
      <h1>Answer key</h1>
      <p class="how" dir="auto">Word Ladders <small>#d618</small></p>
      <p class="note">Other answers can be right too.</p>
      <ol>
      <li><span lang="en"><bdi>cause</bdi> → <bdi>because</bdi></span></li>
      <li><span lang="en"><bdi>trail</bdi> → <bdi>train</bdi> → <bdi>rain</bdi> → <bdi>plain</bdi> → <bdi>play</bdi></span></li>
      </ol>
      <footer>List: en-us. Seed: monday</footer>
      </section>
      </body>
      </html>
  '400':
    title: Bad Request
    status: 400
    code: INVALID_REQUEST
    instance: /lessons/worksheet
    detail: maxRarity must be at most 5
    errors:
    - {field: maxRarity, message: must be at most 5}
  '406':
    title: Not Acceptable
    status: 406
    code: NOT_ACCEPTABLE
    instance: /lessons/worksheet
    detail: 'the Accept header allows none of [text/html, application/json, application/problem+json]; send Accept: */*'
    errors: []
  '422':
    title: Unprocessable Content
    status: 422
    code: NO_SUCH_PUZZLE
    instance: /lessons/worksheet
    detail: No ladder of easy enough words leads to 'environment'; practice it another way.
    errors: []
makeWorksheet:
  '200':
    sheet: |
      <!DOCTYPE html>
      <html lang="en">
      <head>
      <meta charset="UTF-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta name="referrer" content="no-referrer">
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
      <title>Room 12</title>
      <style>
      @page { margin: 14mm; }
      * { box-sizing: border-box; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
      body { max-width: 180mm; margin: 0 auto; color: #000; background: #fff;
        font: 12pt/1.5 Andika, "Century Gothic", Verdana, "Noto Sans", sans-serif; }
      /* Browsers repeat a table's header on each printed page. */
      .pages { display: table; width: 100%; table-layout: fixed; }
      .page-top { display: table-header-group; break-inside: avoid; }
      .page-body { display: table-row-group; }
      .name { display: flex; gap: 8mm; margin: 3mm 0 2mm; }
      .name span { flex: 2; border-bottom: .3mm solid; }
      .name span + span { flex: 1; }
      h1 { margin: 2mm 0 1mm; font-size: 22pt; line-height: 1.2; text-align: center; overflow-wrap: anywhere; }
      .how { margin: 0 4mm 1mm; line-height: 1.6; text-align: center; overflow-wrap: anywhere; }
      .note { margin: 0; font-size: 10pt; text-align: center; }
      .example { display: block; }
      .move { white-space: nowrap; }
      .move b { display: inline-block; width: 6.5mm; margin: 0 .2mm; line-height: 6mm; }
      main { font-size: 0; text-align: center; orphans: 1; widows: 1; }
      .puzzle { display: inline-block; margin: 3mm 2mm 1mm; vertical-align: top; break-inside: avoid; }
      h2 { width: fit-content; min-width: 7mm; margin: 0 auto 1mm; padding: 0 1.5mm; border: .4mm solid;
        border-radius: 4mm; font-size: 11pt; line-height: 6.2mm; }
      table, tbody { display: block; }
      table { --box: var(--largest); padding: 1.5mm .6mm; border: solid; border-width: 0 1mm; border-radius: .6mm; }
      tr { display: flex; align-items: center; }
      td { display: flex; flex: none; align-items: center; justify-content: center; padding: 0; margin: calc(var(--box) * .03);
        width: calc(var(--box) * .94); height: calc(var(--box) * .94);
        font-size: calc(var(--box) * .55); font-weight: bold; line-height: 1; white-space: pre; }
      td, .move b { border: .25mm solid #555; border-radius: 12%; }
      td.changes, .move .changes { border: .7mm solid #000; background: #e4e4e4; }
      .with-clues .puzzle { display: flex; gap: 3mm; align-items: flex-start; margin: 0; padding: 1.5mm 0; border-top: .3mm solid #aaa; }
      .with-clues h2 { flex: none; margin: 2.5mm 0 0; }
      .with-clues table { flex: 1; min-width: 0; padding: 0; border: 0; }
      th { width: calc(100% - var(--box) * var(--columns) - 4mm); margin-inline-start: auto; padding: 0;
        font-size: min(12pt, var(--box) * .4); font-weight: normal; line-height: 1.2; text-align: start; overflow-wrap: anywhere; }
      th small { display: inline-block; color: #333; font-size: 90%; font-style: italic; }
      td.mark { width: calc(var(--box) * .4); border: 0; }
      .lesson .puzzle { padding: 1mm 0; }
      .lesson h2 { margin-top: 1.5mm; }
      .lesson th { font-size: 10.5pt; line-height: 1.15; }
      .bank { margin: 1mm 0 2mm; padding: 1mm 3mm; border: .3mm solid; border-radius: 2mm; font-size: 11pt; line-height: 1.4; }
      .bank bdi { margin-inline-start: 2mm; }
      .key { break-before: page; }
      ol { margin: 6mm 0; padding-left: 14mm; }
      li { padding: .4mm 0; border-bottom: .2mm solid #aaa; font-size: 11pt; break-inside: avoid; overflow-wrap: anywhere; }
      li span { display: inline-block; vertical-align: top; }
      h3 { margin: 0; font-size: 12pt; break-after: avoid; }
      dl { margin: 1mm 0 6mm; font-size: 10pt; overflow-wrap: anywhere; }
      dt { font-weight: bold; break-after: avoid; }
      dd { margin: 0 0 1mm 6mm; }
      footer { break-before: avoid; color: #333; font-size: 9pt; text-align: center; overflow-wrap: anywhere; }
      form { margin-bottom: 10mm; padding: 4mm 5mm; border-radius: 3mm; background: #eef3fb; font-family: system-ui, sans-serif; }
      form h1 { margin: 0; font-size: 18pt; text-align: start; }
      form p { margin: 2mm 0; overflow-wrap: anywhere; }
      label { display: block; margin-top: 3mm; font-weight: bold; }
      textarea, input, select { width: 100%; padding: 2mm; border: 1px solid #667; border-radius: 1mm; background: #fff; font: inherit; }
      button { margin: 4mm 2mm 1mm 0; padding: 3mm 5mm; border: 1px solid #1d4ed8; border-radius: 2mm; color: #fff; background: #1d4ed8; font: inherit; }
      button + button { color: #1d4ed8; background: #fff; }
      .taken bdi, .ignored bdi { padding: .3mm 1.5mm; border-radius: 1mm; background: #d4ecd4; line-height: 1.9; }
      .ignored bdi { color: #444; background: #dde1e8; }
      .mistake { padding: 2mm 3mm; border-left: 1.5mm solid #b91c1c; background: #fff; }
      @media print { form { display: none; } }
      @media screen {
        body { max-width: 186mm; padding: 6mm 3mm; }
        table { --box: min(var(--largest), (100vw - 20mm) / var(--columns)); }
        .key { margin-top: 20mm; border-top: .3mm dashed; }
      }
      /* On a phone, a clue stands above its boxes. */
      @media screen and (max-width: 150mm) {
        .with-clues tr { flex-wrap: wrap; }
        th { order: -1; width: 100%; font-size: 12pt; }
        th:not(:empty) { margin: 2mm 0 1mm; }
      }
      </style>
      </head>
      <body>

      <div class="pages">
      <div class="page-top"><p class="name"><span>Name</span><span>Date</span><small>#d618</small></p></div>
      <div class="page-body">
      <header>
      <h1 dir="auto">Room 12</h1>
      <p class="how" dir="auto">Climb down each ladder. Change only the shaded letter to make a new word. <span class="example"><span class="move"><b>c</b><b>a</b><b>t</b></span> → <span class="move"><b class="changes">h</b><b>a</b><b>t</b></span></span></p>



      </header>
      <main>
      <div class="puzzle"><h2>1</h2><table lang="en" style="--largest:12.67mm;--columns:4"><tr><td>c</td><td>o</td><td>m</td><td>e</td></tr><tr><td></td><td class="changes"></td><td></td><td></td></tr><tr><td></td><td></td><td class="changes"></td><td></td></tr><tr><td>c</td><td>a</td><td>r</td><td class="changes">d</td></tr></table></div>
      <div class="puzzle"><h2>2</h2><table lang="en" style="--largest:12.67mm;--columns:4"><tr><td>s</td><td>w</td><td>a</td><td>p</td></tr><tr><td></td><td></td><td></td><td class="changes"></td></tr><tr><td></td><td class="changes"></td><td></td><td></td></tr><tr><td class="changes"></td><td></td><td></td><td></td></tr><tr><td>h</td><td>e</td><td>a</td><td class="changes">l</td></tr></table></div>
      </main>
      </div>
      </div>
      <section class="key">
      <h1>Answer key</h1>
      <p class="how" dir="auto">Room 12 <small>#d618</small></p>
      <p class="note">Other answers can be right too.</p>
      <ol>
      <li><span lang="en"><bdi>come</bdi> → <bdi>came</bdi> → <bdi>care</bdi> → <bdi>card</bdi></span></li>
      <li><span lang="en"><bdi>swap</bdi> → <bdi>swat</bdi> → <bdi>seat</bdi> → <bdi>heat</bdi> → <bdi>heal</bdi></span></li>
      </ol>
      <footer>List: en-us. Seed: monday</footer>
      </section>
      </body>
      </html>
    own-pairs: |
      <!DOCTYPE html>
      <html lang="en">
      <head>
      <meta charset="UTF-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta name="referrer" content="no-referrer">
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
      <title>Word Ladders</title>
      <style>
      @page { margin: 14mm; }
      * { box-sizing: border-box; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
      body { max-width: 180mm; margin: 0 auto; color: #000; background: #fff;
        font: 12pt/1.5 Andika, "Century Gothic", Verdana, "Noto Sans", sans-serif; }
      /* Browsers repeat a table's header on each printed page. */
      .pages { display: table; width: 100%; table-layout: fixed; }
      .page-top { display: table-header-group; break-inside: avoid; }
      .page-body { display: table-row-group; }
      .name { display: flex; gap: 8mm; margin: 3mm 0 2mm; }
      .name span { flex: 2; border-bottom: .3mm solid; }
      .name span + span { flex: 1; }
      h1 { margin: 2mm 0 1mm; font-size: 22pt; line-height: 1.2; text-align: center; overflow-wrap: anywhere; }
      .how { margin: 0 4mm 1mm; line-height: 1.6; text-align: center; overflow-wrap: anywhere; }
      .note { margin: 0; font-size: 10pt; text-align: center; }
      .example { display: block; }
      .move { white-space: nowrap; }
      .move b { display: inline-block; width: 6.5mm; margin: 0 .2mm; line-height: 6mm; }
      main { font-size: 0; text-align: center; orphans: 1; widows: 1; }
      .puzzle { display: inline-block; margin: 3mm 2mm 1mm; vertical-align: top; break-inside: avoid; }
      h2 { width: fit-content; min-width: 7mm; margin: 0 auto 1mm; padding: 0 1.5mm; border: .4mm solid;
        border-radius: 4mm; font-size: 11pt; line-height: 6.2mm; }
      table, tbody { display: block; }
      table { --box: var(--largest); padding: 1.5mm .6mm; border: solid; border-width: 0 1mm; border-radius: .6mm; }
      tr { display: flex; align-items: center; }
      td { display: flex; flex: none; align-items: center; justify-content: center; padding: 0; margin: calc(var(--box) * .03);
        width: calc(var(--box) * .94); height: calc(var(--box) * .94);
        font-size: calc(var(--box) * .55); font-weight: bold; line-height: 1; white-space: pre; }
      td, .move b { border: .25mm solid #555; border-radius: 12%; }
      td.changes, .move .changes { border: .7mm solid #000; background: #e4e4e4; }
      .with-clues .puzzle { display: flex; gap: 3mm; align-items: flex-start; margin: 0; padding: 1.5mm 0; border-top: .3mm solid #aaa; }
      .with-clues h2 { flex: none; margin: 2.5mm 0 0; }
      .with-clues table { flex: 1; min-width: 0; padding: 0; border: 0; }
      th { width: calc(100% - var(--box) * var(--columns) - 4mm); margin-inline-start: auto; padding: 0;
        font-size: min(12pt, var(--box) * .4); font-weight: normal; line-height: 1.2; text-align: start; overflow-wrap: anywhere; }
      th small { display: inline-block; color: #333; font-size: 90%; font-style: italic; }
      td.mark { width: calc(var(--box) * .4); border: 0; }
      .lesson .puzzle { padding: 1mm 0; }
      .lesson h2 { margin-top: 1.5mm; }
      .lesson th { font-size: 10.5pt; line-height: 1.15; }
      .bank { margin: 1mm 0 2mm; padding: 1mm 3mm; border: .3mm solid; border-radius: 2mm; font-size: 11pt; line-height: 1.4; }
      .bank bdi { margin-inline-start: 2mm; }
      .key { break-before: page; }
      ol { margin: 6mm 0; padding-left: 14mm; }
      li { padding: .4mm 0; border-bottom: .2mm solid #aaa; font-size: 11pt; break-inside: avoid; overflow-wrap: anywhere; }
      li span { display: inline-block; vertical-align: top; }
      h3 { margin: 0; font-size: 12pt; break-after: avoid; }
      dl { margin: 1mm 0 6mm; font-size: 10pt; overflow-wrap: anywhere; }
      dt { font-weight: bold; break-after: avoid; }
      dd { margin: 0 0 1mm 6mm; }
      footer { break-before: avoid; color: #333; font-size: 9pt; text-align: center; overflow-wrap: anywhere; }
      form { margin-bottom: 10mm; padding: 4mm 5mm; border-radius: 3mm; background: #eef3fb; font-family: system-ui, sans-serif; }
      form h1 { margin: 0; font-size: 18pt; text-align: start; }
      form p { margin: 2mm 0; overflow-wrap: anywhere; }
      label { display: block; margin-top: 3mm; font-weight: bold; }
      textarea, input, select { width: 100%; padding: 2mm; border: 1px solid #667; border-radius: 1mm; background: #fff; font: inherit; }
      button { margin: 4mm 2mm 1mm 0; padding: 3mm 5mm; border: 1px solid #1d4ed8; border-radius: 2mm; color: #fff; background: #1d4ed8; font: inherit; }
      button + button { color: #1d4ed8; background: #fff; }
      .taken bdi, .ignored bdi { padding: .3mm 1.5mm; border-radius: 1mm; background: #d4ecd4; line-height: 1.9; }
      .ignored bdi { color: #444; background: #dde1e8; }
      .mistake { padding: 2mm 3mm; border-left: 1.5mm solid #b91c1c; background: #fff; }
      @media print { form { display: none; } }
      @media screen {
        body { max-width: 186mm; padding: 6mm 3mm; }
        table { --box: min(var(--largest), (100vw - 20mm) / var(--columns)); }
        .key { margin-top: 20mm; border-top: .3mm dashed; }
      }
      /* On a phone, a clue stands above its boxes. */
      @media screen and (max-width: 150mm) {
        .with-clues tr { flex-wrap: wrap; }
        th { order: -1; width: 100%; font-size: 12pt; }
        th:not(:empty) { margin: 2mm 0 1mm; }
      }
      </style>
      </head>
      <body>

      <div class="pages">
      <div class="page-top"><p class="name"><span>Name</span><span>Date</span></p></div>
      <div class="page-body">
      <header>
      <h1 dir="auto">Word Ladders</h1>
      <p class="how" dir="auto">Climb down each ladder. Change only the shaded letter to make a new word. <span class="example"><span class="move"><b>c</b><b>a</b><b>t</b></span> → <span class="move"><b class="changes">h</b><b>a</b><b>t</b></span></span></p>



      </header>
      <main>
      <div class="puzzle"><h2>1</h2><table lang="en" style="--largest:12.67mm;--columns:4"><tr><td>h</td><td>e</td><td>a</td><td>d</td></tr><tr><td></td><td></td><td></td><td class="changes"></td></tr><tr><td class="changes"></td><td></td><td></td><td></td></tr><tr><td></td><td></td><td class="changes"></td><td></td></tr><tr><td></td><td class="changes"></td><td></td><td></td></tr><tr><td>t</td><td>a</td><td class="changes">i</td><td>l</td></tr></table></div>
      </main>
      </div>
      </div>
      <section class="key">
      <h1>Answer key</h1>
      <p class="how" dir="auto">Word Ladders</p>
      <p class="note">Other answers can be right too.</p>
      <ol>
      <li><span lang="en"><bdi>head</bdi> → <bdi>heal</bdi> → <bdi>teal</bdi> → <bdi>tell</bdi> → <bdi>tall</bdi> → <bdi>tail</bdi></span></li>
      </ol>
      <h3>Not on this sheet</h3>
      <dl>
      <dt><bdi>cold</bdi>, <bdi>envy</bdi></dt><dd lang="en">No listed word is one move from &#39;envy&#39;; choose another word.</dd>
      </dl>
      <footer>List: en-us.</footer>
      </section>
      </body>
      </html>
  '400':
    title: Bad Request
    status: 400
    code: INVALID_REQUEST
    instance: /puzzles/worksheet
    detail: maxRarity must be at most 5
    errors:
    - {field: maxRarity, message: must be at most 5}
  '406':
    title: Not Acceptable
    status: 406
    code: NOT_ACCEPTABLE
    instance: /puzzles/worksheet
    detail: 'the Accept header allows none of [text/html, application/json, application/problem+json]; send Accept: */*'
    errors: []
  '422':
    title: Unprocessable Content
    status: 422
    code: NO_SUCH_PUZZLE
    instance: /puzzles/worksheet
    detail: target 'xqzd' is not in the word list; choose a listed word
    errors: []
planLesson:
  '200':
    spelling:
      practice: [rain, train, play, because]
      ignored: []
      ladders:
      - path: [cause, because]
        moves: [Add two letters.]
        clues: {because: 'For the reason that; a word that answers "Why?"'}
      - path: [trail, train, rain, plain, play]
        moves: [Change a letter., Remove a letter., Change a letter into two letters., Change two letters into a letter.]
        clues: {train: An engine and its cars running on rails, rain: Water that falls from clouds, plain: 'Simple, with nothing
            fancy added', play: Have fun with toys or games}
      unused: []
      seed: monday
      dictionary: en-us
  '400':
    title: Bad Request
    status: 400
    code: INVALID_REQUEST
    instance: /lessons
    detail: maxRarity must be at most 5
    errors:
    - {field: maxRarity, message: must be at most 5}
  '406':
    title: Not Acceptable
    status: 406
    code: NOT_ACCEPTABLE
    instance: /lessons
    detail: 'the Accept header allows none of [application/json]; send Accept: */*'
    errors: []
