package io.wordladder.dictionary.file;

import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How one column writes its numbers. Only the whole column can tell whether {@code 2.810} has thousands. */
enum Numbers {
    WHOLE(""),
    DECIMAL_POINT("(\\d{0,18}|[1-9]\\d{0,2}(,\\d{3}){1,4})(\\.\\d{0,30})?([eE][-+]?\\d{1,3})?"),
    DECIMAL_COMMA("(\\d{0,18}|[1-9]\\d{0,2}([.\\h]\\d{3}){1,4}),\\d{1,30}([eE][-+]?\\d{1,3})?");

    private static final Pattern WITH_THOUSANDS =
            Pattern.compile("[1-9]\\d{0,2}([,.'\\u2019\\h])\\d{3}(\\1\\d{3}){0,4}");
    private static final Pattern WITH_ZERO_DECIMALS = Pattern.compile("\\d{1,18}[.,]00?");

    @SuppressWarnings("ImmutableEnumChecker") // A Pattern is immutable.
    private final Pattern decimal;

    Numbers(String decimal) {
        this.decimal = Pattern.compile("(?=[.,]?\\d)" + decimal);
    }

    static boolean isNumber(String text) {
        String size = withoutSign(text);
        // Most cells are words, and this test is far quicker than the patterns.
        boolean startsLikeOne = !size.isEmpty() && "0123456789.,".indexOf(size.charAt(0)) >= 0;
        return startsLikeOne && (whole(size) >= 0 || DECIMAL_POINT.isDecimal(size) || DECIMAL_COMMA.isDecimal(size));
    }

    private static String withoutSign(String text) {
        return text.startsWith("-") ? text.substring(1) : text;
    }

    /** The decimal separator is taken from the numbers that can be read in only one way, such as 0,5. */
    static Numbers ofColumn(List<String> numbers) {
        List<String> column = numbers.stream().map(Numbers::withoutSign).toList();
        List<String> fractions = column.stream().filter(text -> whole(text) < 0).toList();
        long points = fractions.stream().filter(DECIMAL_POINT::isDecimal).count();
        Numbers decimals = points >= fractions.size() - points ? DECIMAL_POINT : DECIMAL_COMMA;
        String mark = decimals == DECIMAL_POINT ? "." : ",";
        boolean inDoubt = !fractions.isEmpty()
                && column.stream().filter(text -> text.contains(mark)).anyMatch(WITH_THOUSANDS.asMatchPredicate());
        // Among thousands, many numbers are whole and have three digits. Among decimals, few are.
        Stream<String> against = column.stream().filter(text -> text.length() == 3 && isDigits(text));
        return fractions.size() > (inDoubt ? against.count() : 0) ? decimals : WHOLE;
    }

    /** Returns null if the text is not written in this way. */
    @Nullable
    BigDecimal parse(String text) {
        if (text.startsWith("-")) {
            BigDecimal size = parse(withoutSign(text));
            return size == null ? null : size.negate();
        }
        if (this != WHOLE && isDecimal(text)) {
            String withoutThousands = text.replaceAll(this == DECIMAL_POINT ? "," : "[.\\h]", "");
            return new BigDecimal(withoutThousands.replace(',', '.'));
        }
        long whole = whole(text);
        return whole < 0 ? null : BigDecimal.valueOf(whole);
    }

    private boolean isDecimal(String text) {
        return decimal.matcher(text).matches();
    }

    /** Reads {@code 1234}, {@code 1,234}, {@code 1.234} and {@code 1234.0}. Returns -1 for anything else. */
    private static long whole(String text) {
        if (isDigits(text)) {
            return Long.parseLong(text);
        }
        if (WITH_THOUSANDS.matcher(text).matches()) {
            return Long.parseLong(text.replaceAll("\\D", ""));
        }
        return WITH_ZERO_DECIMALS.matcher(text).matches() ? Long.parseLong(text.replaceAll("\\D.*", "")) : -1;
    }

    private static boolean isDigits(String text) {
        return !text.isEmpty() && text.length() <= 18 && text.chars().allMatch(c -> c >= '0' && c <= '9');
    }
}
