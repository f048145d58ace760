package io.wordladder.http.admission;

import io.wordladder.guard.ErrorCode;
import io.wordladder.guard.Refusal;
import io.wordladder.http.HttpSettings;
import io.wordladder.http.errors.Problems;
import io.wordladder.http.errors.TooSlowException;
import io.wordladder.http.tomcat.HangUp;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/**
 * Gives each request a {@link RequestBudget} until its reply is sent, and refuses a body by its headers where it can.
 */
@Component
@Order(0)
public class AdmissionFilter extends OncePerRequestFilter {
    private final Capacity capacity;
    private final HttpSettings settings;
    private final Problems problems;

    AdmissionFilter(Capacity capacity, HttpSettings settings, Problems problems) {
        this.capacity = capacity;
        this.settings = settings;
        this.problems = problems;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        RequestBudget.Caller caller = new RequestBudget.Caller(
                new HangUp(request)::hasHappened,
                () -> settings.wording().lessWork().apply(request));
        try (RequestBudget budget = new RequestBudget(capacity, settings.searchTime(), caller)) {
            String encoding = request.getHeader(HttpHeaders.CONTENT_ENCODING);
            if (encoding != null && !encoding.equalsIgnoreCase("identity")) {
                response.setHeader(HttpHeaders.ACCEPT_ENCODING, "identity");
                throw ErrorCode.UNSUPPORTED_MEDIA_TYPE.refusal(
                        "a compressed body is not read; send plain JSON, with Content-Type: application/json and"
                                + " no Content-Encoding");
            }
            BodyReceiver.checkSize(request.getContentLengthLong(), settings);
            budget.expectUpload(request.getContentLengthLong());
            request.setAttribute(RequestBudget.ATTRIBUTE, budget);
            chain.doFilter(request, new TimedResponse(response, budget, settings.transferTime()));
        } catch (Refusal | ServletException | TooSlowException failure) {
            problems.send(failure, request, response);
        }
    }
}
