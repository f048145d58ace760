package io.wordladder.bench;

import io.wordladder.Services;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.infra.Blackhole;

/**
 * One lesson on {@code en-us}, from its text to its ladders, beside a lesson for each word by itself, which is what a
 * teacher would do with no planner. With 100 words and ten steps, a lesson is at its limits.
 */
public class Lessons extends InTurns {
    private static final List<String> WORDS = List.of(
            ("cat hat map bed ten ship fish chop cake time home rain train play tree boat night star moon because "
                            + "bat mat rat sat pat red men pet wet leg big pig sit hit win shop wish chin much that "
                            + "make gate late name same nose rope note cute mule stay mail wait paint "
                            + "snail sleep feet seed read team "
                            + "coat road snow grow slow light right high storm short station nation "
                            + "motion careful careless laugh length strength "
                            + "thought through brought weather whether measure treasure picture nature "
                            + "capture distance instance "
                            + "important different together another brother mother kitchen chicken thunder wonder")
                    .split(" "));

    @Param({"20", "100"})
    public int words;

    private final Services services = new Services();

    @Override
    int runOurs(Blackhole sink) {
        sink.consume(services.lesson(Map.of("practice", WORDS.subList(0, words), "seed", "a")));
        return 1;
    }

    @Override
    void runPeer(Blackhole sink) {
        WORDS.subList(0, words)
                .forEach(word -> sink.consume(services.lesson(Map.of("practice", List.of(word), "seed", "a"))));
    }
}
