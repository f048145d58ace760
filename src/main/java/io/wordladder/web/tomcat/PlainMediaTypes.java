package io.wordladder.web.tomcat;

import jakarta.servlet.ServletException;
import java.io.IOException;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ValveBase;
import org.apache.tomcat.util.buf.MessageBytes;
import org.apache.tomcat.util.http.MimeHeaders;

/**
 * Keeps only the media types of {@code Content-Type} and {@code Accept}, and the latter's quality values. Spring would
 * act on any other parameter: it copies those of Accept into the reply, and encodes the reply in their charset. But
 * JSON is UTF-8 whatever a header says, and a cache hands one caller's reply to the next.
 */
public final class PlainMediaTypes extends ValveBase {
    /** A quoted value may hold commas and semicolons. Its closing quote may be missing. */
    private static final Pattern QUOTED = Pattern.compile("\"(?:[^\"\\\\]|\\\\.)*+\"?");

    private static final Pattern OTHER_PARAMETER = Pattern.compile("(?i);(?!\\s*+q=)[^;,]*+");

    @Override
    public void invoke(Request request, Response response) throws IOException, ServletException {
        MimeHeaders headers = request.getCoyoteRequest().getMimeHeaders();
        for (int i = 0; i < headers.size(); i++) {
            MessageBytes name = headers.getName(i);
            MessageBytes value = headers.getValue(i);
            boolean hasMediaTypes = name.equalsIgnoreCase("accept") || name.equalsIgnoreCase("content-type");
            if (hasMediaTypes && value.toStringType().contains(";")) {
                String unquoted = QUOTED.matcher(value.toString()).replaceAll("");
                value.setString(OTHER_PARAMETER.matcher(unquoted).replaceAll("").toLowerCase(Locale.ROOT));
            }
        }
        getNext().invoke(request, response);
    }
}
