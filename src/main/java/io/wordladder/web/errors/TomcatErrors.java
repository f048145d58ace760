package io.wordladder.web.errors;

import java.io.IOException;
import java.util.function.Supplier;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ErrorReportValve;
import org.jspecify.annotations.Nullable;

/** Replaces Tomcat's HTML page for errors that never reach Spring, such as a broken URL or a huge header. */
public final class TomcatErrors extends ErrorReportValve {

    private final Supplier<Problems> problems;

    public TomcatErrors(Supplier<Problems> problems) {
        this.problems = problems;
    }

    @Override
    protected void report(Request request, Response response, @Nullable Throwable failure) {
        if (response.getStatus() == 500 && failure instanceof IOException) {
            // An HTTP/2 caller has cancelled its request, which Tomcat takes for a failure of the service.
            problems.get().cutOff(request, Problems.NOT_TAKEN);
        } else if (response.getStatus() >= 400 && response.getContentWritten() == 0 && response.setErrorReported()) {
            problems.get().write(Refusals.ofStatus(response.getStatus(), request), request, response, null);
        }
    }
}
