package io.wordladder.http;

import io.wordladder.guard.ErrorCode;
import io.wordladder.guard.Refusal;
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
@Order(Cors.ORDER + 1)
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
        try (RequestBudget budget = new RequestBudget(
                capacity,
                settings.searchTime(),
                () -> settings.wording().lessWork().apply(request))) {
            String encoding = request.getHeader(HttpHeaders.CONTENT_ENCODING);
            if (encoding != null && !encoding.equalsIgnoreCase("identity")) {
                throw ErrorCode.UNSUPPORTED_MEDIA_TYPE.refusal(
                        "a compressed body is not read; send plain JSON, with Content-Type: application/json and"
                                + " no Content-Encoding");
            }
            BodyReader.checkSize(request.getContentLengthLong(), settings);
            budget.expectUpload(request.getContentLengthLong());
            request.setAttribute(RequestBudget.ATTRIBUTE, budget);
            chain.doFilter(new Utf8Request(request), new TimedResponse(response, budget, settings.transferTime()));
        } catch (Refusal | ServletException | TimedResponse.TooSlowException failure) {
            // The budget is closed by now, so the pause before a refusal holds no memory.
            problems.send(failure, request, response);
        }
    }
}
