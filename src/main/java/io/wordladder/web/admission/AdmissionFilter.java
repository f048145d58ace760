package io.wordladder.web.admission;

import io.wordladder.web.errors.ErrorCode;
import io.wordladder.web.errors.Problems;
import io.wordladder.web.errors.Refusal;
import io.wordladder.web.tomcat.Connection;
import jakarta.servlet.Filter;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;

/**
 * Gives each request a {@link RequestBudget} until its reply is sent, and refuses a body by its headers where it can.
 */
@Component
@Order(0)
public class AdmissionFilter implements Filter {
    private final Capacity capacity;
    private final Problems problems;

    AdmissionFilter(Capacity capacity, Problems problems) {
        this.capacity = capacity;
        this.problems = problems;
    }

    @Override
    public void doFilter(ServletRequest anyRequest, ServletResponse anyResponse, FilterChain chain) {
        HttpServletRequest request = (HttpServletRequest) anyRequest;
        HttpServletResponse response = (HttpServletResponse) anyResponse;
        RequestBudget budget = new RequestBudget(capacity, Connection::hasHungUp);
        try (budget) {
            String encoding = request.getHeader(HttpHeaders.CONTENT_ENCODING);
            if (encoding != null && !encoding.equalsIgnoreCase("identity")) {
                response.setHeader(HttpHeaders.ACCEPT_ENCODING, "identity");
                throw ErrorCode.UNSUPPORTED_MEDIA_TYPE.refusal(
                        "a compressed body is not read; send plain JSON, with Content-Type: application/json and"
                                + " no Content-Encoding");
            }
            capacity.checkBodySize(request.getContentLengthLong(), request.getContentLengthLong());
            budget.giveTo(request);
            chain.doFilter(request, new TimedResponse(response, budget));
        } catch (Refusal | ServletException | IOException failure) {
            problems.send(failure, request, response);
        }
    }
}
