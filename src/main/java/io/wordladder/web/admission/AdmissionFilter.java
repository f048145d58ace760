package io.wordladder.web.admission;

import io.wordladder.service.Settings;
import io.wordladder.web.problem.Code;
import io.wordladder.web.problem.ProblemWriter;
import io.wordladder.web.problem.Refusal;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/** Gives each request a {@link Ticket} until its reply is sent, and refuses a body by its headers where it can. */
@Component
@Order(AdmissionFilter.ORDER)
public class AdmissionFilter extends OncePerRequestFilter {

    public static final int ORDER = 0;

    private final Capacity capacity;
    private final Settings.Limits limits;
    private final ProblemWriter problems;

    AdmissionFilter(Capacity capacity, Settings settings, ProblemWriter problems) {
        this.capacity = capacity;
        this.limits = settings.limits();
        this.problems = problems;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        try (Ticket ticket = new Ticket(capacity, limits.searchTime())) {
            String encoding = request.getHeader(HttpHeaders.CONTENT_ENCODING);
            if (encoding != null && !encoding.equalsIgnoreCase("identity")) {
                throw new Refusal(
                        Code.UNSUPPORTED_MEDIA_TYPE,
                        "a compressed body is not read; send plain JSON, with Content-Type: application/json and"
                                + " no Content-Encoding");
            }
            BodyReader.checkSize(request.getContentLengthLong(), limits);
            ticket.expectUpload(request.getContentLengthLong());
            request.setAttribute(Ticket.ATTRIBUTE, ticket);
            chain.doFilter(request, new TimedResponse(response, ticket, limits.transferTime()));
        } catch (Refusal refusal) {
            problems.write(refusal, request, response);
        } catch (TimedResponse.TooSlowException tooSlow) {
            logger.debug("A reply was cut off at the transfer-time limit");
        }
        if (response.getStatus() == Code.BUSY.status()
                && !request.getInputStream().isFinished()) {
            holdBack();
        }
    }

    /**
     * Tomcat now reads and drops the rest of the upload. Callers that ignore Retry-After would keep the cores
     * busy with that, so they wait here instead, holding no memory. The refusal has already been sent.
     */
    private static void holdBack() {
        try {
            TimeUnit.SECONDS.sleep(ProblemWriter.RETRY_SECONDS);
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        }
    }
}
