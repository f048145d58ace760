package io.wordladder.web.errors;

import jakarta.servlet.http.HttpServletRequest;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;

/** Tells a browser from a program, by how its Accept header ranks media types. */
final class AcceptHeader {
    private AcceptHeader() {}

    /** Spring has chosen a route for the header by now, so the header is well formed. */
    static boolean ranksHtmlAboveJson(HttpServletRequest request) {
        List<MediaType> ranges = MediaType.parseMediaTypes(Collections.list(request.getHeaders(HttpHeaders.ACCEPT)));
        List<MediaType> jsonTypes =
                new ArrayList<>(List.of(MediaType.APPLICATION_JSON, MediaType.APPLICATION_PROBLEM_JSON));
        ranges.stream().filter(range -> range.getSubtype().endsWith("json")).forEach(jsonTypes::add);
        double html = quality(MediaType.TEXT_HTML, ranges);
        return jsonTypes.stream().allMatch(json -> quality(json, ranges) < html);
    }

    /** As RFC 9110 has it, a type gets the quality of the most specific range that includes it. */
    private static double quality(MediaType type, List<MediaType> ranges) {
        return ranges.stream()
                .filter(range -> range.includes(type))
                .min(Comparator.comparing(MediaType::isWildcardType).thenComparing(MediaType::isWildcardSubtype))
                .map(MediaType::getQualityValue)
                .orElse(0.0);
    }
}
