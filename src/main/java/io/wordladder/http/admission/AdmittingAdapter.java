package io.wordladder.http.admission;

import io.wordladder.guard.ErrorCode;
import io.wordladder.guard.Postponed;
import io.wordladder.guard.Refusal;
import io.wordladder.http.HttpSettings;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.webmvc.autoconfigure.WebMvcRegistrations;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.http.server.ServletServerHttpRequest;
import org.springframework.stereotype.Component;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerAdapter;

/**
 * Spring's way of calling a controller, in a loop. A request that is postponed is read again from its body's bytes when
 * its turn comes, so while it waits it holds nothing else.
 */
final class AdmittingAdapter extends RequestMappingHandlerAdapter {
    private final HttpSettings settings;

    AdmittingAdapter(HttpSettings settings) {
        this.settings = settings;
    }

    @Override
    protected @Nullable ModelAndView invokeHandlerMethod(
            HttpServletRequest request, HttpServletResponse response, HandlerMethod controller) throws Exception {
        if (!settings.isOwnController(controller)) {
            return super.invokeHandlerMethod(request, response, controller);
        }
        RequestBudget budget = RequestBudget.of(request);
        HttpServletRequest repeatable =
                request.getMethod().equals("POST") ? receive(request, budget).attachTo(request) : request;
        while (true) {
            try {
                budget.startRun();
                return super.invokeHandlerMethod(repeatable, response, controller);
            } catch (Postponed postponed) {
                budget.awaitTurn();
            }
        }
    }

    private Body receive(HttpServletRequest request, RequestBudget budget) {
        try {
            return BodyReceiver.receive(request.getInputStream(), request.getContentLengthLong(), budget, settings);
        } catch (IOException broken) {
            throw new HttpMessageNotReadableException(
                    "The body broke off", broken, new ServletServerHttpRequest(request));
        } catch (Refusal refusal) {
            if (refusal.code() == ErrorCode.BUSY) {
                budget.pauseBeforeRefusingUpload();
            }
            throw refusal;
        }
    }

    @Component
    static class Registration implements WebMvcRegistrations {
        private final HttpSettings settings;

        Registration(HttpSettings settings) {
            this.settings = settings;
        }

        @Override
        public RequestMappingHandlerAdapter getRequestMappingHandlerAdapter() {
            return new AdmittingAdapter(settings);
        }
    }
}
