package io.wordladder.lesson;

import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Schema;
import io.wordladder.dictionary.ListRequest;
import io.wordladder.engine.model.Rarity;
import io.wordladder.web.input.BodyOnly;
import io.wordladder.web.input.FreeText;
import io.wordladder.web.input.MaxEntries;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.util.List;
import java.util.Map;

/** A class's spelling words, and the kind of ladders that should lead to them. */
@JsonPropertyOrder({"practice", "words", "language", "dictionary", "steps", "maxRarity", "avoid", "clues", "seed"})
@Schema(requiredProperties = "practice")
public class LessonRequest extends ListRequest {

    static final int MOST_STEPS = 10;

    /** The week's list as you would paste it, with up to 100 words. Headings, notes and sentences are passed over. */
    @FreeText
    @ArraySchema(arraySchema = @Schema(example = "[\"rain\", \"train\", \"play\"]"))
    public List<String> practice = List.of();

    /** The most moves in a ladder, from 1 to 10. The default is 10. */
    @Min(1)
    @Max(MOST_STEPS)
    public int steps = MOST_STEPS;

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
}
