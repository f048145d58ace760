package io.wordladder.engine.search;

import static org.assertj.core.api.Assertions.assertThat;

import io.wordladder.engine.Ladders;
import io.wordladder.engine.Lexicon;
import io.wordladder.engine.model.Edge;
import io.wordladder.engine.model.Mistake;
import io.wordladder.engine.model.Reason;
import io.wordladder.engine.model.Rules;
import io.wordladder.engine.model.Verdict;
import io.wordladder.oracle.Case;
import io.wordladder.oracle.Oracle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;

class OraclePropertiesTest {

    @Property(seed = "1", tries = 3000)
    void picksTheCommonestThenFirstLadder(@ForAll(supplier = Case.Any.class) Case question) {
        Oracle oracle = new Oracle(question);
        List<String> best = oracle.best();
        boolean listed = question.words().contains(question.target());
        Reason reason = listed ? Reason.NOT_CONNECTED : Reason.TARGET_NOT_IN_WORDS;

        Ladders ladders = question.ladders();

        assertThat(ladders.path()).isEqualTo(best);
        assertThat(ladders.steps()).isEqualTo(Math.max(0, best.size() - 1));
        assertThat(ladders.reason()).isEqualTo(best.isEmpty() ? reason : null);

        // The property is only worth something if the cases often have ties to break.
        Statistics.collect(oracle.ladders(question.begin()).size() > 1);
        Statistics.coverage(coverage -> coverage.check(true).percentage(share -> share > 15));
    }

    @Property(seed = "2", tries = 1500)
    void countsAndPagesAllLadders(
            @ForAll(supplier = Case.Any.class) Case question,
            @ForAll @IntRange(max = 6) int offset,
            @ForAll @IntRange(max = 6) int limit) {
        List<List<String>> all = new Oracle(question).ladders(question.begin());

        Ladders ranked = question.ladders();

        assertThat(ranked.count()).isEqualTo(all.size());
        assertThat(ranked.page(0, Integer.MAX_VALUE)).isEqualTo(all);
        assertThat(ranked.page(offset, limit))
                .isEqualTo(all.stream().skip(offset).limit(limit).toList());
    }

    @Property(seed = "3", tries = 1500)
    void graphHoldsTheWordsAndMovesOfAllLadders(@ForAll(supplier = Case.Any.class) Case question) {
        List<List<String>> all = new Oracle(question).ladders(question.begin());
        List<List<String>> levels = IntStream.range(
                        0, all.isEmpty() ? 0 : all.get(0).size())
                .mapToObj(i -> all.stream()
                        .map(ladder -> ladder.get(i))
                        .distinct()
                        .sorted(Oracle.BY_CODE_POINTS)
                        .toList())
                .toList();
        List<Edge> edges = all.stream()
                .flatMap(ladder ->
                        IntStream.range(1, ladder.size()).mapToObj(i -> new Edge(ladder.get(i - 1), ladder.get(i))))
                .distinct()
                .sorted(Comparator.comparing(Edge::from, Oracle.BY_CODE_POINTS)
                        .thenComparing(Edge::to, Oracle.BY_CODE_POINTS))
                .toList();

        Ladders graph = question.ladders();

        assertThat(graph.levels()).isEqualTo(levels);
        assertThat(graph.edges()).isEqualTo(edges);
        assertThat(graph.graphSize())
                .isEqualTo(levels.stream().mapToInt(List::size).sum() + 2L * edges.size());
    }

    @Property(seed = "4", tries = 2000)
    void checksAPlayersWalk(@ForAll(supplier = Case.Any.class) Case question, @ForAll long walkSeed) {
        Oracle oracle = new Oracle(question);
        List<String> path = walk(question, oracle, new Random(walkSeed));
        Mistake mistake = firstMistake(question, oracle, path);
        int steps = Math.max(0, (mistake == null ? path.size() : mistake.index()) - 1);
        String last = steps == 0 ? question.begin() : path.get(steps);
        List<List<String>> onward = oracle.ladders(last);

        Verdict check = question.check(path, List.of());

        assertThat(check.mistake()).isEqualTo(mistake);
        assertThat(check.steps()).isEqualTo(steps);
        assertThat(check.solved()).isEqualTo(mistake == null && last.equals(question.target()));
        assertThat(check.shortestSteps())
                .isEqualTo(oracle.best().isEmpty() ? null : oracle.best().size() - 1);
        assertThat(check.remainingSteps())
                .isEqualTo(onward.isEmpty() ? null : onward.get(0).size() - 1);
        assertThat(check.hintedPath()).isEqualTo(oracle.commonest(last));
        assertThat(check.hints())
                .isEqualTo(onward.stream()
                        .flatMap(ladder -> ladder.stream().skip(1).limit(1))
                        .distinct()
                        .sorted(Comparator.comparingInt(oracle::rarity))
                        .toList());
    }

    @Property(seed = "11", tries = 60)
    void largeAndSmallGroupsMix(@ForAll(supplier = Case.Crowded.class) Case question) {
        Oracle oracle = new Oracle(question);

        Ladders ladders = question.ladders();

        assertThat(ladders.path()).isEqualTo(oracle.best());
        assertThat(ladders.commonestPath()).isEqualTo(oracle.commonest(question.begin()));
        assertThat(ladders.page(0, Integer.MAX_VALUE)).isEqualTo(oracle.ladders(question.begin()));
    }

    @Property(seed = "13", tries = 3000)
    void picksTheLadderWithTheFewestRareWords(@ForAll(supplier = Case.Graded.class) Case question) {
        Oracle oracle = new Oracle(question);
        List<String> commonest = oracle.commonest(question.begin());

        assertThat(question.ladders().commonestPath()).isEqualTo(commonest);
        // Only a ladder that needs a rare word comes from the weighted search.
        Statistics.collect(commonest.stream()
                .limit(Math.max(0, commonest.size() - 1))
                .skip(1)
                .allMatch(word -> oracle.rarity(word) < 4));
        Statistics.coverage(coverage -> coverage.check(false).percentage(share -> share > 20));
    }

    @Property(seed = "14", tries = 1000)
    void hintsLeadRoundVetoedWordsToTheTargetInAsManyStepsAsTheySay(
            @ForAll(supplier = Case.Graded.class) Case question, @ForAll long seed) {
        Oracle oracle = new Oracle(question);
        Assume.that(!oracle.best().isEmpty());
        Random random = new Random(seed);
        List<String> path = new ArrayList<>(List.of(question.begin()));
        for (int astray = random.nextInt(4);
                astray > 0 && !oracle.neighbors(question.begin()).isEmpty();
                astray--) {
            List<String> next = oracle.neighbors(path.get(path.size() - 1));
            path.add(next.get(random.nextInt(next.size())));
        }
        List<String> veto = random.ints(random.nextInt(8), 0, question.words().size())
                .mapToObj(question.words()::get)
                .toList();
        String last = path.get(path.size() - 1);
        List<String> barred = Stream.concat(
                        question.avoid().stream(), veto.stream().filter(word -> !word.equals(last)))
                .toList();
        List<String> way = Oracle.of(
                        question.begin(),
                        question.target(),
                        question.rarities(),
                        new Rules(question.moves(), barred, question.maxRarity(), false))
                .commonest(last);
        Verdict check = question.check(path, veto);
        assertThat(check.hints())
                .isEqualTo(question.check(path, List.of()).hints().stream()
                        .filter(word -> !veto.contains(word)
                                || List.of(question.begin(), question.target()).contains(word))
                        .toList());
        assertThat(check.hintedPath()).isEqualTo(way);
        for (int step = 1; step < way.size(); step++) {
            path.add(way.get(step));
            assertThat(question.check(path, veto).hintedPath()).isEqualTo(way.subList(step, way.size()));
        }
        assertThat(question.check(path, List.of()).solved()).isEqualTo(!way.isEmpty());
    }

    @Property(seed = "5", tries = 500)
    void listsEachNeighborOnce(@ForAll(supplier = Case.Any.class) Case question) {
        Oracle oracle = new Oracle(question);
        Lexicon lexicon = question.lexicon();

        Rules anyWord = new Rules(question.moves(), List.of(), 5, false);
        Oracle unruled = Oracle.of(question.begin(), question.begin(), question.rarities(), anyWord);
        assertThat(oracle.levels(question.begin()).stream().flatMap(List::stream))
                .allSatisfy(word -> assertThat(lexicon.neighbors(word, question.rules()))
                        .isEqualTo(unruled.neighbors(word).stream()
                                .filter(other -> question.rarities().containsKey(other)
                                        && question.rarities().get(other) <= question.maxRarity()
                                        && !question.avoid().contains(other))
                                .toList()));
    }

    private static List<String> walk(Case question, Oracle oracle, Random random) {
        List<String> anyWord = new ArrayList<>(question.words());
        anyWord.addAll(question.avoid());
        anyWord.addAll(List.of("zz", ""));
        List<String> path = new ArrayList<>();
        List<String> legal = List.of(question.begin());
        for (int left = random.nextInt(6); left >= 0; left--) {
            List<String> choices = legal.isEmpty() || random.nextInt(7) == 0 ? anyWord : legal;
            path.add(choices.get(random.nextInt(choices.size())));
            legal = oracle.neighbors(path.get(path.size() - 1));
        }
        return path;
    }

    private static Mistake firstMistake(Case question, Oracle oracle, List<String> path) {
        if (!path.get(0).equals(question.begin())) {
            return new Mistake(0, path.get(0), Mistake.Fault.WRONG_START);
        }
        for (int i = 1; i < path.size(); i++) {
            String objection = oracle.objection(path.get(i));
            if (objection != null || !Oracle.oneMove(path.get(i - 1), path.get(i), question.moves())) {
                return new Mistake(
                        i,
                        path.get(i),
                        objection == null ? Mistake.Fault.NOT_ONE_MOVE : Mistake.Fault.valueOf(objection));
            }
        }
        return null;
    }
}
