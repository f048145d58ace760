package io.wordladder.dictionary;

import io.wordladder.engine.Lexicon;
import io.wordladder.engine.model.Budget;
import io.wordladder.engine.model.Ends;
import io.wordladder.engine.model.ListedWord;
import io.wordladder.engine.model.Move;
import io.wordladder.engine.model.Rarity;
import io.wordladder.engine.model.Rules;
import io.wordladder.engine.words.Language;
import io.wordladder.engine.words.WordList;
import io.wordladder.engine.words.Words;
import io.wordladder.settings.Settings;
import io.wordladder.text.Plural;
import io.wordladder.text.Quote;
import io.wordladder.text.WordFlaw;
import io.wordladder.web.errors.FieldProblems;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The steps that turn any request into a question: it finds the request's list, and normalises words in that list's
 * language. A faulty field is noted and not refused at once, so that the caller hears of all faults together.
 * {@link #listOrRefuse} is the last step. One checker serves one request.
 */
public final class RequestChecker {
    private static final int LONGEST_LABEL = 10;

    private final Dictionaries dictionaries;
    private final Settings.Limits limits;
    private final FieldProblems problems;
    private final Budget budget;

    // The first step sets these. The list stays null if the request names an unknown dictionary.
    private Language language = Language.NONE;
    private String listName = "";
    private @Nullable ChosenList list;

    /** {@code problems} has the faults that binding and Bean Validation have found. */
    public RequestChecker(Dictionaries dictionaries, Settings.Limits limits, FieldProblems problems, Budget budget) {
        this.dictionaries = dictionaries;
        this.limits = limits;
        this.problems = problems;
        this.budget = budget;
    }

    /** Chooses the request's own words if it has any, and otherwise a dictionary. */
    public void chooseList(ListRequest request, String defaultDictionary) {
        if (request.words != null && request.dictionary == null) {
            chooseOwnWords(request.words, request.language);
            return;
        }
        chooseDictionary(Objects.requireNonNullElse(request.dictionary, defaultDictionary));
        if (request.hasLostItsWords()) {
            reject("words", "is null", "list some words, or name a dictionary such as en");
        } else if (request.words != null && !words("words", request.words).isEmpty()) {
            reject("dictionary", "cannot stand beside words", "give one of the two");
        } else if (request.language != null) {
            reject("language", "needs words", "send your own list, or leave it out: a dictionary has its own");
        }
        if (list == null) {
            reject("dictionary", Quote.of(listName) + " is unknown; " + dictionaries.whichAreKnown(), "");
        }
    }

    private void chooseOwnWords(List<String> words, @Nullable String tag) {
        Language named = tag == null ? Language.NONE : Language.of(tag);
        if (named != null) {
            language = named;
        } else if (tag != null) {
            reject("language", Quote.of(tag) + " names no language", "give a BCP 47 tag such as fr, pt-BR or ko-Jamo");
        }
        list = new ChosenList(Lexicon.of(wordList("words", words), budget), null);
        if (words.isEmpty()) {
            reject("words", "is empty", "list some words, or name a dictionary such as en");
        }
    }

    /** Chooses a dictionary, such as the one that a route's path names. */
    public void chooseDictionary(String name) {
        listName = name;
        Dictionary dictionary = dictionaries.find(name);
        if (dictionary != null) {
            language = dictionary.language();
            list = new ChosenList(dictionary.words().open(budget), dictionary);
        }
    }

    /** Refuses the request with all its faults, if it has any. Only a sound request can get a 404 for its path. */
    public ChosenList listOrRefuse() {
        problems.refuseIfAny();
        if (list == null) {
            throw dictionaries.notFound(listName);
        }
        return list;
    }

    /** The language of the chosen list. */
    public Language language() {
        return language;
    }

    /** Whether the chosen list has this normalised word, as one that most people know. */
    public boolean isWellKnown(String word) {
        ListedWord listed = list == null ? null : list.lexicon().find(word);
        return listed != null && listed.rarity() == Rarity.EVERYDAY;
    }

    /** Notes a faulty field. The message follows the field's name, and the remedy may be empty. */
    public void reject(String field, String message, String remedy) {
        problems.add(field, message, remedy);
    }

    public boolean isFaulty(String field) {
        return problems.has(field);
    }

    /** Normalises a word that must be given, and must not be blank. */
    public String word(String field, @Nullable String text) {
        if (text == null) {
            reject(field, "is required", "");
            return "";
        }
        String word = language.normalize(text, limits.wordLength());
        budget.spend(word.length());
        String flaw = WordFlaw.of(word, language, limits.wordLength());
        if (flaw != null || language.length(word) == 0) {
            reject(field, Objects.requireNonNullElse(flaw, "is blank"), "give another word");
        }
        return word;
    }

    /** The same for a word that may be left out. */
    public @Nullable String optionalWord(String field, @Nullable String text) {
        return text == null ? null : word(field, text);
    }

    /** Normalises a list of words, in which blank ones stay as "". */
    public List<String> words(String field, List<String> texts) {
        return texts.isEmpty() ? List.of() : wordList(field, texts);
    }

    private WordList wordList(String field, List<String> texts) {
        return new WordList(texts, language, limits.wordLength(), (index, text) -> entry(field, index, text), budget);
    }

    private String entry(String field, int index, String text) {
        String word = language.normalize(text, limits.wordLength());
        String flaw = WordFlaw.of(word, language, limits.wordLength());
        if (flaw == null) {
            return word;
        }
        reject(field + "[" + index + "]", flaw, "correct or remove it");
        return "";
    }

    /** The pairs of a list field. An entry is null only if binding has found it faulty. */
    public List<Ends> pairs(String field, List<Pair> given, @Nullable Set<Move> moves) {
        List<Ends> pairs = new ArrayList<>();
        for (int i = 0; i < given.size(); i++) {
            Pair pair = given.get(i);
            if (pair != null) {
                pairs.add(ends(field + "[" + i + "].", pair.begin, pair.target, moves));
            }
        }
        return List.copyOf(pairs);
    }

    /**
     * Two ends that the moves could join.
     *
     * @param prefix what comes before an end's name in a fault, as in {@code pairs[3].begin}
     * @param moves null if the request has no such field, and only changes letters
     */
    public Ends ends(String prefix, @Nullable String begin, @Nullable String target, @Nullable Set<Move> moves) {
        Ends ends = new Ends(word(prefix + "begin", begin), word(prefix + "target", target));
        if (differInLength(ends) && needsOneLength(moves) && !isFaulty(prefix + "begin")) {
            rejectLengths(prefix + "target", "begin", ends, remedyForLengths(ends, moves != null));
        }
        return ends;
    }

    /** Whether all words of a ladder must have one length. If the moves or the language are faulty, nobody knows. */
    public boolean needsOneLength(@Nullable Set<Move> moves) {
        return (moves == null || !moves.contains(Move.ADD_REMOVE)) && !isFaulty("moves") && !isFaulty("language");
    }

    public boolean differInLength(Ends two) {
        return language.length(two.begin()) != language.length(two.target());
    }

    /** Notes that the second of two words, which is in {@code field}, does not have the length of the first. */
    public void rejectLengths(String field, String firstField, Ends two, String remedy) {
        String letters = Plural.of(language.length(two.target()), "letter");
        reject(field, "has " + letters + " but " + firstField + " has " + language.length(two.begin()), remedy);
    }

    /** What to do about two words that differ in length. */
    public String remedyForLengths(Ends two, boolean takesMoves) {
        String remedy = "give words of one length" + (takesMoves ? ", or allow the moves change and add-remove" : "");
        boolean isOwnList = list != null && list.isOwn();
        // Those who ask a dictionary about two words in ASCII mean English.
        if (language.isSet() || (!isOwnList && Words.isLowerCaseAscii(two.begin() + two.target()))) {
            return remedy;
        }
        List<String> tags = Language.withEqualLengths(two.begin(), two.target());
        if (tags.isEmpty()) {
            return remedy;
        }
        return remedy + "; or give " + (isOwnList ? "the" : "your own words and their")
                + " language if it is one in which these have one length: " + String.join(", ", tags);
    }

    /** The moves with these names. With none, the one move is to change a letter. */
    public Set<Move> moves(List<String> labels) {
        if (labels.isEmpty()) {
            return Rules.CLASSIC.moves();
        }
        Set<Move> moves = EnumSet.noneOf(Move.class);
        for (int i = 0; i < labels.size(); i++) {
            String label = label(labels.get(i));
            Move move = Move.BY_LABEL.get(label);
            if (move == null) {
                reject(
                        "moves[" + i + "]",
                        Quote.of(label) + " is unknown; the moves are change, add-remove and anagram",
                        "");
            } else {
                moves.add(move);
            }
        }
        return Collections.unmodifiableSet(moves);
    }

    /** The constant that a label names, in any letter case. A blank stands for the first. */
    public <E extends Enum<E>> E choice(String field, String text, List<E> choices) {
        String label = label(text);
        for (E choice : choices) {
            if (label.isEmpty() || choice.name().toLowerCase(Locale.ROOT).equals(label)) {
                return choice;
            }
        }
        List<String> known = choices.stream()
                .map(choice -> choice.name().toLowerCase(Locale.ROOT))
                .toList();
        reject(field, Quote.of(label) + " is unknown; give " + String.join(" or ", known), "");
        return choices.get(0);
    }

    /** The request's {@code limit}, or else the usual size of a page. */
    public int pageSize(@Nullable Integer limit, int usual) {
        if (limit != null && limit > limits.pageSize()) {
            reject("limit", "is past the page-size limit of " + limits.pageSize(), "ask for less at a time");
        }
        return Math.min(Objects.requireNonNullElse(limit, usual), limits.pageSize());
    }

    private static String label(String text) {
        return Language.NONE.normalize(text, LONGEST_LABEL);
    }
}
