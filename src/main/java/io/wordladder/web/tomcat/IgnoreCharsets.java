package io.wordladder.web.tomcat;

import jakarta.servlet.ServletException;
import java.io.IOException;
import java.util.regex.Pattern;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ValveBase;
import org.apache.tomcat.util.buf.MessageBytes;
import org.apache.tomcat.util.http.MimeHeaders;

/** Takes the charset out of {@code Accept} and {@code Content-Type}. JSON is UTF-8 whatever they say, and Spring would act on them. */
public final class IgnoreCharsets extends ValveBase {

    private static final Pattern CHARSET = Pattern.compile("(?i);\\s*+charset\\s*+=\\s*+(\"[^\"]*+\"|[^;,]*+)");

    @Override
    public void invoke(Request request, Response response) throws IOException, ServletException {
        MimeHeaders headers = request.getCoyoteRequest().getMimeHeaders();
        for (int i = 0; i < headers.size(); i++) {
            MessageBytes name = headers.getName(i);
            MessageBytes value = headers.getValue(i);
            if ((name.equalsIgnoreCase("accept") || name.equalsIgnoreCase("content-type"))
                    && value.toStringType().contains(";")) {
                value.setString(CHARSET.matcher(value.toString()).replaceAll(""));
            }
        }
        getNext().invoke(request, response);
    }
}
