package io.wordladder.lesson;

import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Schema;
import io.wordladder.dictionary.Clues;
import io.wordladder.dictionary.ListRequest;
import io.wordladder.dictionary.WordChecker;
import io.wordladder.engine.model.Move;
import io.wordladder.engine.model.Rarity;
import io.wordladder.engine.model.Rules;
import io.wordladder.engine.words.Words;
import io.wordladder.text.Quote;
import io.wordladder.web.admission.RequestBudget;
import io.wordladder.web.input.BodyOnly;
import io.wordladder.web.input.MaxEntries;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** A class's spelling words, and the kind of ladders that should lead to them. */
@JsonPropertyOrder({"practice", "words", "language", "dictionary", "steps", "maxRarity", "avoid", "clues", "seed"})
@Schema(requiredProperties = "practice")
public class LessonRequest extends ListRequest {
    static final int USUAL_STEPS = 3;
    static final int MOST_STEPS = 10;
    private static final int MOST_WORDS = 100;
    private static final int LONGEST_CLUE = 200;

    /** Up to 100 words, of any lengths, listed or not. Each entry is split at commas and white space, so a pasted list works. */
    @ArraySchema(arraySchema = @Schema(example = "[\"rain\", \"train\", \"play\"]"))
    public List<String> practice = List.of();

    /** The moves in a ladder, from 1 to 10. The default is 3. */
    @Min(1)
    @Max(MOST_STEPS)
    public int steps = USUAL_STEPS;

    /** The rarest word that may be another rung: 1 (everyday, the default) to 5 (obscure). */
    @Min(Rarity.EVERYDAY)
    @Max(Rarity.OBSCURE)
    public int maxRarity = Rarity.EVERYDAY;

    /** Words that may not be other rungs. */
    @MaxEntries("list-size")
    public List<String> avoid = List.of();

    /** Your own clues, each under its word and of up to 200 characters. They come before those of the list. */
    @BodyOnly
    public Map<String, String> clues = Map.of();

    /** Any text. The same seed gives the same lesson, until a new release. Without one, one is drawn. */
    @Schema(example = "monday")
    public String seed = "";

    /** The words of {@code practice}, normalised, and each once. */
    final List<String> practiceWords = new ArrayList<>();

    /** Those that have the letters of an earlier one, but other accents. A ladder cannot tell the two apart. */
    final Set<String> twins = new LinkedHashSet<>();

    private final Map<String, String> cluesByKey = new HashMap<>();

    @Override
    protected String defaultDictionary() {
        return "en-us";
    }

    boolean needsPractice() {
        return true;
    }

    @Override
    protected void normalize(WordChecker checker) {
        avoid = checker.words("avoid", avoid);
        readPractice(checker);
        if (practiceWords.isEmpty() && (needsPractice() || !practice.stream().allMatch(String::isBlank))) {
            reject("practice", "has no word", "give the words to practice, such as rain, train, play");
        }
        clues.forEach((word, clue) -> {
            String field = "clues." + Quote.ifOdd(word);
            String key = checker.language().key(checker.word(field, word));
            if (clue.codePointCount(0, clue.length()) > LONGEST_CLUE) {
                reject(field, "is past the limit of " + LONGEST_CLUE + " characters", "write a shorter clue");
            } else if (!clue.isBlank()) {
                cluesByKey.put(key, Words.oneLine(clue));
            }
        });
    }

    private void readPractice(WordChecker checker) {
        Set<String> seen = new HashSet<>();
        for (String entry : practice) {
            RequestBudget.current().spend(16L * entry.length());
            for (Iterator<String> typed = PastedList.words(entry).iterator(); typed.hasNext(); ) {
                String word = checker.word("practice", typed.next());
                if (problems().has("practice")) {
                    return;
                }
                if (seen.add(checker.language().key(word))) {
                    practiceWords.add(word);
                } else if (!practiceWords.contains(word)) {
                    twins.add(word);
                }
                if (seen.size() + twins.size() > MOST_WORDS) {
                    reject(
                            "practice",
                            "is past the limit of " + MOST_WORDS + " words",
                            "split it into several lessons");
                    return;
                }
            }
        }
    }

    /** The teacher's clues, and then the list's. */
    @Override
    public Clues clues() {
        return super.clues().overruledBy(cluesByKey, lexicon().language());
    }

    /** If the list has clues, a child is asked to write only words that have one. */
    Predicate<String> mayBeWritten() {
        Clues all = clues();
        return super.clues().isEmpty() ? word -> true : word -> all.of(word) != null;
    }

    Rules rules() {
        return new Rules(EnumSet.of(Move.CHANGE, Move.ADD_REMOVE), avoid, maxRarity, showHidden);
    }
}
