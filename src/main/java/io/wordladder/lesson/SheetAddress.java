package io.wordladder.lesson;

import static io.wordladder.web.errors.ErrorCode.INVALID_REQUEST;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.wordladder.web.Seed;
import io.wordladder.web.errors.Refusal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;
import java.util.zip.DeflaterInputStream;
import java.util.zip.InflaterInputStream;

/**
 * Makes the address of the sheet that the form asks for. It holds all that the sheet depends on, the seed too, so that
 * reloading it or sending it to a colleague gives the same sheet.
 */
final class SheetAddress {
    /**
     * A longer list is packed: compressed, and written in Base64. Percent-encoding takes nine chars for a Thai letter.
     */
    private static final int LONGEST_PLAIN = 2_000;

    /** Servers and proxies take 8 KiB for an address and its headers together. */
    private static final int LONGEST = 6_000;

    /** The most bytes that a form may send, or a packed list may hold. */
    static final int MOST_BYTES = 100_000;

    private SheetAddress() {}

    /** Reads the body that a browser sends for a form. */
    static Map<String, String> fieldsOf(String body) {
        Map<String, String> fields = new LinkedHashMap<>();
        try {
            for (String field : body.split("&", -1)) {
                String[] parts = field.split("=", 2);
                fields.put(
                        URLDecoder.decode(parts[0], UTF_8),
                        parts.length == 2 ? URLDecoder.decode(parts[1], UTF_8) : "");
            }
        } catch (IllegalArgumentException broken) {
            throw INVALID_REQUEST.refusal("the form cannot be read; percent-encode its values as UTF-8");
        }
        fields.values().removeIf(String::isEmpty);
        return fields;
    }

    /** The address is relative, so that it holds under any prefix. A seed is drawn if the form has sent none. */
    static String of(Map<String, String> form) {
        Map<String, String> fields = new LinkedHashMap<>(form);
        fields.put("seed", Seed.givenOrDrawn(form.getOrDefault("seed", "")).text());
        String practice = form.getOrDefault("practice", "");
        if (URLEncoder.encode(practice, UTF_8).length() > LONGEST_PLAIN) {
            fields.remove("practice");
            fields.put("packed", pack(practice));
        }
        StringJoiner address = new StringJoiner("&", "worksheet?", "");
        fields.forEach(
                (name, value) -> address.add(URLEncoder.encode(name, UTF_8) + "=" + URLEncoder.encode(value, UTF_8)));
        if (address.length() > LONGEST || practice.getBytes(UTF_8).length > MOST_BYTES) {
            throw tooLong();
        }
        return address.toString();
    }

    static Refusal tooLong() {
        return INVALID_REQUEST.refusal(
                "this is too much text for one lesson; keep only this week's words, and a short title");
    }

    private static String pack(String text) {
        try (InputStream packed = new DeflaterInputStream(new ByteArrayInputStream(text.getBytes(UTF_8)))) {
            return Base64.getUrlEncoder().withoutPadding().encodeToString(packed.readAllBytes());
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    static String unpack(String packed) {
        try (InputStream text = new InflaterInputStream(
                new ByteArrayInputStream(Base64.getUrlDecoder().decode(packed)))) {
            return new String(text.readNBytes(MOST_BYTES), UTF_8);
        } catch (IOException | IllegalArgumentException broken) {
            throw INVALID_REQUEST.refusal("this address is not whole; copy all of it, or paste the words again");
        }
    }

    /** The form's fields again, from the query of a sheet's address. */
    static Map<String, String> fieldsOf(Map<String, String[]> query) {
        Map<String, String> fields = new HashMap<>();
        query.forEach((name, values) -> fields.put(name, String.join(",", values)));
        try {
            fields.computeIfAbsent("practice", none -> unpack(fields.getOrDefault("packed", "")));
        } catch (Refusal notPacked) {
            fields.put("practice", "");
        }
        return fields;
    }
}
