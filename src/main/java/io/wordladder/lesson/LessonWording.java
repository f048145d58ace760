package io.wordladder.lesson;

import io.wordladder.engine.Lexicon;
import io.wordladder.engine.model.LessonOrder;
import io.wordladder.engine.model.ListedWord;
import io.wordladder.engine.model.Rarity;
import io.wordladder.engine.words.Language;
import io.wordladder.engine.words.Run;
import io.wordladder.engine.words.Words;
import io.wordladder.lesson.LessonQuestions.LessonQuestion;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Keeps a lesson from giving its answers away, and from showing odd words. Endings are known only in English. */
final class LessonWording implements LessonOrder.Wording {
    private static final Set<String> ENDINGS =
            Set.of("s", "es", "d", "ed", "ing", "r", "er", "st", "est", "ly", "'s", "'");

    /** Each is the end of an inflection, and what its stem has in that place. */
    private static final List<Map.Entry<Pattern, String>> INFLECTIONS = List.of(
            Map.entry(Pattern.compile("(?<!s)s$"), ""),
            Map.entry(Pattern.compile("es$|ed$|ing$|est$"), ""),
            Map.entry(Pattern.compile("(?:ed|ing|est)$"), "e"),
            Map.entry(Pattern.compile("i(?:es|ed|er|est)$"), "y"),
            Map.entry(Pattern.compile("(.)\\1(?:ed|ing|est)$"), "$1"));

    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{M}'-]+");

    private final LessonQuestion question;
    private final Lexicon lexicon;
    private final boolean isEnglish;
    private final Map<String, Boolean> mayStart = new HashMap<>();
    private final Map<String, Set<String>> wordsOfClue = new HashMap<>();

    LessonWording(LessonQuestion question) {
        this.question = question;
        lexicon = question.list().lexicon();
        isEnglish = lexicon.language().mayBeEnglish();
    }

    /** A first word holds no practice word of three letters or more, and is no inflection. */
    @Override
    public boolean mayStart(String filler) {
        return mayStart.computeIfAbsent(filler, word -> !holdsAPracticeWord(word) && !isAnInflection(word));
    }

    private boolean holdsAPracticeWord(String filler) {
        Language language = lexicon.language();
        String letters = language.key(filler);
        return question.practice().stream()
                .map(practice -> Run.lettersOnly(practice.word()))
                .anyMatch(word -> letters.contains(language.key(word)) && language.length(word) >= 3);
    }

    /** A caller's own list has no odd words to keep out, since its teacher chose them. */
    private boolean isAnInflection(String word) {
        if (!isEnglish || question.list().isOwn()) {
            return false;
        }
        for (Map.Entry<Pattern, String> inflection : INFLECTIONS) {
            String stem = inflection.getKey().matcher(word).replaceFirst(inflection.getValue());
            ListedWord listed = stem.length() > 2 && !stem.equals(word) ? lexicon.find(stem) : null;
            if (listed != null && listed.rarity() <= Rarity.WELL_KNOWN) {
                return true;
            }
        }
        return false;
    }

    /** If the list has clues, every filler that the child must write has one. */
    @Override
    public boolean mayBeWritten(String filler) {
        return question.list().clues().isEmpty() || question.clueOf(filler) != null;
    }

    /** From stations to station, there is only an ending to leave off. */
    @Override
    public boolean isCopied(String above, String below) {
        return isEnglish && above.startsWith(below) && ENDINGS.contains(above.substring(below.length()));
    }

    @Override
    public boolean isInClueOf(String word, String other) {
        return wordsOfClue.computeIfAbsent(word, this::wordsOfClue).contains(other);
    }

    /** A clue with "dog's" or "dog-like" holds dog too. */
    private Set<String> wordsOfClue(String word) {
        String clue = Words.normalize(Objects.requireNonNullElse(question.clueOf(word), ""))
                .replace('’', '\'');
        return BETWEEN_WORDS
                .splitAsStream(clue)
                .flatMap(whole -> Stream.concat(Stream.of(whole), Stream.of(whole.split("['-]", -1))))
                .collect(Collectors.toSet());
    }
}
